from ctypes import c_void_p, c_long, c_int
import torch
import math
import random
import os
import tempfile
from math import inf, nan
from cmath import nanj
from torch._inductor.hooks import run_intermediate_hooks
from torch._inductor.utils import maybe_profile
from torch._inductor.codegen.memory_planning import _align as align
from torch import device, empty_strided
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.select_algorithm import extern_kernels
from torch._C._dynamo.guards import copy_if_misaligned
import triton
import triton.language as tl
from torch._inductor.runtime.triton_heuristics import start_graph, end_graph
from torch._C import _cuda_getCurrentRawStream as get_raw_stream

aten = torch.ops.aten
inductor_ops = torch.ops.inductor
_quantized = torch.ops._quantized
assert_size_stride = torch._C._dynamo.guards.assert_size_stride
assert_size_stride_grouped = torch._C._dynamo.guards.assert_size_stride_grouped
assert_alignment = torch._C._dynamo.guards.assert_alignment
empty_strided_cpu = torch._C._dynamo.guards._empty_strided_cpu
empty_strided_cpu_pinned = torch._C._dynamo.guards._empty_strided_cpu_pinned
empty_strided_cuda = torch._C._dynamo.guards._empty_strided_cuda
empty_strided_xpu = torch._C._dynamo.guards._empty_strided_xpu
empty_strided_mtia = torch._C._dynamo.guards._empty_strided_mtia
reinterpret_tensor = torch._C._dynamo.guards._reinterpret_tensor
alloc_from_pool = torch.ops.inductor._alloc_from_pool
async_compile = AsyncCompile()
empty_strided_p2p = torch._C._distributed_c10d._SymmetricMemory.empty_strided_p2p


triton_per_fused__to_copy_amax_constant_pad_nd_view_0 = async_compile.triton('triton_per_fused__to_copy_amax_constant_pad_nd_view_0', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'out_ptr0': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_amax_constant_pad_nd_view_0', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 1, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 16032, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_amax_constant_pad_nd_view_0(in_ptr0, out_ptr0, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp5 = tl.broadcast_to(tmp4, [XBLOCK, R0_BLOCK])
    tmp7 = tl.where(xmask, tmp5, float("-inf"))
    tmp8 = triton_helpers.max2(tmp7, 1)[:, None].to(tl.float32)
    tl.store(out_ptr0 + (x3), tmp8, xmask)
''', device_str='cuda')


triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_xor_clamp_div_eq_ge_gt_log_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_sub_unsqueeze_view_where_1 = async_compile.triton('triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_xor_clamp_div_eq_ge_gt_log_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_sub_unsqueeze_view_where_1', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*fp32', 'in_out_ptr1': '*i1', 'in_ptr0': '*fp32', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'out_ptr0': '*fp32', 'out_ptr1': '*i1', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_xor_clamp_div_eq_ge_gt_log_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_sub_unsqueeze_view_where_1', 'mutated_arg_names': ['in_out_ptr0', 'in_out_ptr1'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 3, 'num_store': 4, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 56, 'r0_': 8016}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_xor_clamp_div_eq_ge_gt_log_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_sub_unsqueeze_view_where_1(in_out_ptr0, in_out_ptr1, in_ptr0, in_ptr1, in_ptr2, out_ptr0, out_ptr1, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp2 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp1 = tl.broadcast_to(tmp0, [XBLOCK, R0_BLOCK])
        tmp3 = tl.maximum(_tmp2, tmp1, tl.PropagateNan.ALL)
        _tmp2 = tl.where(r0_mask & xmask, tmp3, _tmp2)
    tmp2 = triton_helpers.max2(_tmp2, 1)[:, None]
    tl.store(out_ptr0 + (x0), tmp2, xmask)
    tmp4 = tl.load(in_ptr1 + (x0), xmask)
    tmp10 = tl.load(in_ptr2 + (x0), xmask)
    tmp5 = tl.full([1, 1], 0.0, tl.float32)
    tmp6 = tl.maximum(tmp4, tmp5, tl.PropagateNan.ALL)
    tmp7 = tl.full([1, 1], 1.0, tl.float32)
    tmp8 = tl.minimum(tmp6, tmp7, tl.PropagateNan.ALL)
    tmp9 = tl_math.log(tmp8)
    tmp11 = tl.full([1, 1], 1e-05, tl.float32)
    tmp12 = tmp10 < tmp11
    tmp13 = tl.where(tmp12, tmp7, tmp10)
    tmp14 = (tmp7 / tmp13)
    tmp15 = tl.full([1, 1], 1e-30, tl.float32)
    tmp16 = tl.maximum(tmp14, tmp15, tl.PropagateNan.ALL)
    tmp17 = tl.full([1, 1], 1e+30, tl.float32)
    tmp18 = tl.minimum(tmp16, tmp17, tl.PropagateNan.ALL)
    tmp19 = (tmp9 / tmp18)
    tmp20 = tmp2 + tmp19
    tmp21 = tmp20.to(tl.int32, bitcast=True)
    tmp22 = tl.full([1, 1], 2147483647, tl.int32)
    tmp23 = tmp21 & tmp22
    tmp24 = tl.full([1, 1], 31, tl.int32)
    tmp25 = tmp21 >> tmp24
    tmp26 = tmp23 ^ tmp25
    tmp27 = tmp26 - tmp25
    tmp28 = tl.full([1, 1], 1, tl.int32)
    tmp29 = tmp27 + tmp28
    tmp30 = tl_math.abs(tmp29)
    tmp31 = tmp30.to(tl.float32, bitcast=True)
    tmp32 = -tmp31
    tmp33 = tl.full([1, 1], 0, tl.int32)
    tmp34 = tmp29 < tmp33
    tmp35 = tl.where(tmp34, tmp32, tmp31)
    tmp36 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp37 = tmp19 == tmp36
    tmp38 = tmp20 - tmp2
    tmp39 = tmp38 < tmp19
    tmp40 = tl.where(tmp39, tmp35, tmp20)
    tmp41 = tl.where(tmp37, tmp19, tmp40)
    tmp42 = tl.minimum(tmp41, tmp2, tl.PropagateNan.ALL)
    tmp43 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp44 = tl.maximum(tmp43, tmp42, tl.PropagateNan.ALL)
    tmp45 = tmp2 >= tmp44
    tmp46 = tmp18 > tmp5
    tmp47 = tmp45 & tmp46
    tl.store(in_out_ptr0 + (x0), tmp35, xmask)
    tl.store(out_ptr1 + (x0), tmp45, xmask)
    tl.store(in_out_ptr1 + (x0), tmp47, xmask)
''', device_str='cuda')


triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_unsqueeze_2 = async_compile.triton('triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_unsqueeze_2', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.pointwise(
    size_hints={'x': 4},
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'out_ptr0': '*i64', 'xnumel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_unsqueeze_2', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 1, 'num_store': 1, 'num_reduction': 0, 'autotune_hints': set(), 'tiling_scores': {'x': 48}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False},
    min_elem_per_thread=0
)
@triton.jit
def triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_unsqueeze_2(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:]
    xmask = xindex < xnumel
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (x0), xmask)
    tmp1 = tl.full([1], 1, tl.int64)
    tmp2 = tmp0 + tmp1
    tmp3 = tl.full([1], -7046029254386353131, tl.int64)
    tmp4 = tmp2 * tmp3
    tmp5 = tl.full([1], 30, tl.int64)
    tmp6 = tmp4 >> tmp5
    tmp7 = tl.full([1], 17179869183, tl.int64)
    tmp8 = tmp6 & tmp7
    tmp9 = tmp4 ^ tmp8
    tmp10 = tl.full([1], -4658895280553007687, tl.int64)
    tmp11 = tmp9 * tmp10
    tmp12 = tl.full([1], 27, tl.int64)
    tmp13 = tmp11 >> tmp12
    tmp14 = tl.full([1], 137438953471, tl.int64)
    tmp15 = tmp13 & tmp14
    tmp16 = tmp11 ^ tmp15
    tmp17 = tl.full([1], -7723592293110705685, tl.int64)
    tmp18 = tmp16 * tmp17
    tmp19 = tl.full([1], 31, tl.int64)
    tmp20 = tmp18 >> tmp19
    tmp21 = tl.full([1], 8589934591, tl.int64)
    tmp22 = tmp20 & tmp21
    tmp23 = tmp18 ^ tmp22
    tmp24 = tl.full([1], 0, tl.int64)
    tmp25 = tmp23 ^ tmp24
    tmp26 = tmp25 + tmp1
    tmp27 = tmp26 * tmp3
    tmp28 = tmp27 >> tmp5
    tmp29 = tmp28 & tmp7
    tmp30 = tmp27 ^ tmp29
    tmp31 = tmp30 * tmp10
    tl.store(out_ptr0 + (x0), tmp31, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_xor_clamp_constant_pad_nd_div_eq_exp2_expand_ge_log_log1p_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_sub_sum_unsqueeze_view_where_3 = async_compile.triton('triton_per_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_xor_clamp_constant_pad_nd_div_eq_exp2_expand_ge_log_log1p_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_sub_sum_unsqueeze_view_where_3', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*fp32', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*i64', 'in_ptr6': '*bf16', 'out_ptr0': '*i1', 'out_ptr2': '*fp32', 'out_ptr4': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (13,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_xor_clamp_constant_pad_nd_div_eq_exp2_expand_ge_log_log1p_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_sub_sum_unsqueeze_view_where_3', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 7, 'num_store': 3, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 44088, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_xor_clamp_constant_pad_nd_div_eq_exp2_expand_ge_log_log1p_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_sub_sum_unsqueeze_view_where_3(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr0, out_ptr2, out_ptr4, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    x3 = xindex
    x1 = xindex // ks0
    x0 = (xindex % ks0)
    r0_2 = r0_index
    tmp0 = tl.load(in_ptr0 + (x3), xmask, eviction_policy='evict_last')
    tmp1 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp7 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp19 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp23 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp30 = tl.load(in_ptr5 + (x1), xmask, eviction_policy='evict_last')
    tmp2 = tl.full([1, 1], 0.0, tl.float32)
    tmp3 = tl.maximum(tmp1, tmp2, tl.PropagateNan.ALL)
    tmp4 = tl.full([1, 1], 1.0, tl.float32)
    tmp5 = tl.minimum(tmp3, tmp4, tl.PropagateNan.ALL)
    tmp6 = tl_math.log(tmp5)
    tmp8 = tl.full([1, 1], 1e-05, tl.float32)
    tmp9 = tmp7 < tmp8
    tmp10 = tl.where(tmp9, tmp4, tmp7)
    tmp11 = (tmp4 / tmp10)
    tmp12 = tl.full([1, 1], 1e-30, tl.float32)
    tmp13 = tl.maximum(tmp11, tmp12, tl.PropagateNan.ALL)
    tmp14 = tl.full([1, 1], 1e+30, tl.float32)
    tmp15 = tl.minimum(tmp13, tmp14, tl.PropagateNan.ALL)
    tmp16 = (tmp6 / tmp15)
    tmp17 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp18 = tmp16 == tmp17
    tmp20 = tmp19 + tmp16
    tmp21 = tmp20 - tmp19
    tmp22 = tmp21 < tmp16
    tmp24 = tl.where(tmp22, tmp23, tmp20)
    tmp25 = tl.where(tmp18, tmp16, tmp24)
    tmp26 = tl.minimum(tmp25, tmp19, tl.PropagateNan.ALL)
    tmp27 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp28 = tl.maximum(tmp27, tmp26, tl.PropagateNan.ALL)
    tmp29 = tmp0 >= tmp28
    tmp31 = tl.full([1, 1], 27, tl.int64)
    tmp32 = tmp30 >> tmp31
    tmp33 = tl.full([1, 1], 137438953471, tl.int64)
    tmp34 = tmp32 & tmp33
    tmp35 = tmp30 ^ tmp34
    tmp36 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp37 = tmp35 * tmp36
    tmp38 = tl.full([1, 1], 31, tl.int64)
    tmp39 = tmp37 >> tmp38
    tmp40 = tl.full([1, 1], 8589934591, tl.int64)
    tmp41 = tmp39 & tmp40
    tmp42 = tmp37 ^ tmp41
    tmp43 = tl.full([1, 1], 0, tl.int64)
    tmp44 = tmp42 ^ tmp43
    tmp45 = (x0).to(tl.int64)
    tmp46 = (tmp45).to(tl.int64)
    tmp47 = tmp44 ^ tmp46
    tmp48 = tl.full([1, 1], 1, tl.int64)
    tmp49 = tmp47 + tmp48
    tmp50 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp51 = tmp49 * tmp50
    tmp52 = tl.full([1, 1], 30, tl.int64)
    tmp53 = tmp51 >> tmp52
    tmp54 = tl.full([1, 1], 17179869183, tl.int64)
    tmp55 = tmp53 & tmp54
    tmp56 = tmp51 ^ tmp55
    tmp57 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp58 = tmp56 * tmp57
    tmp59 = tmp58 >> tmp31
    tmp60 = tmp59 & tmp33
    tmp61 = tmp58 ^ tmp60
    tmp62 = tmp61 * tmp36
    tmp63 = tmp0 == tmp19
    tmp64 = tmp0 - tmp19
    tmp65 = tmp64 * tmp15
    tmp66 = tl.where(tmp63, tmp2, tmp65)
    tmp67 = tmp62 >> tmp38
    tmp68 = tmp67 & tmp40
    tmp69 = tmp62 ^ tmp68
    tmp70 = tmp69 >> tmp48
    tmp71 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp72 = tmp70 & tmp71
    tmp73 = tmp72.to(tl.float32)
    tmp74 = tl.full([1, 1], 0.5, tl.float32)
    tmp75 = tmp73 + tmp74
    tmp76 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp77 = tmp75 * tmp76
    tmp78 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp79 = tl.minimum(tmp77, tmp78, tl.PropagateNan.ALL)
    tmp80 = -tmp79
    tmp81 = libdevice.log1p(tmp80)
    tmp82 = -tmp81
    tmp83 = tl_math.log(tmp82)
    tmp84 = -tmp83
    tmp85 = tmp66 + tmp84
    tmp86 = (r0_2 + 256*x0).to(tl.int32)
    tmp87 = (ks1).to(tl.int32)
    tmp88 = tmp86 < tmp87
    tmp89 = tl.load(in_ptr6 + (r0_2 + 256*x0 + ks1*x1), tmp88 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp90 = tmp89.to(tl.float32)
    tmp91 = tmp90 >= tmp28
    tmp92 = tmp90 == tmp0
    tmp93 = tmp90 - tmp0
    tmp94 = tmp93 * tmp15
    tmp95 = tl.where(tmp92, tmp2, tmp94)
    tmp96 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp97 = tmp95 * tmp96
    tmp98 = libdevice.exp2(tmp97)
    tmp99 = tl.where(tmp91, tmp98, tmp2)
    tmp100 = tl.broadcast_to(tmp99, [XBLOCK, R0_BLOCK])
    tmp102 = tl.where(xmask, tmp100, 0)
    tmp103 = tl.sum(tmp102, 1)[:, None].to(tl.float32)
    tl.store(out_ptr0 + (x3), tmp29, xmask)
    tl.store(out_ptr2 + (x3), tmp85, xmask)
    tl.store(out_ptr4 + (x3), tmp103, xmask)
''', device_str='cuda')


triton_red_fused_add_amax_argmax_bitwise_or_gt_log_lt_masked_fill_new_ones_scalar_tensor_sub_unsqueeze_where_4 = async_compile.triton('triton_red_fused_add_amax_argmax_bitwise_or_gt_log_lt_masked_fill_new_ones_scalar_tensor_sub_unsqueeze_where_4', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i1', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr1': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused_add_amax_argmax_bitwise_or_gt_log_lt_masked_fill_new_ones_scalar_tensor_sub_unsqueeze_where_4', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 2, 'autotune_hints': set(), 'tiling_scores': {'x': 40, 'r0_': 26052}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused_add_amax_argmax_bitwise_or_gt_log_lt_masked_fill_new_ones_scalar_tensor_sub_unsqueeze_where_4(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr1, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tmp2 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = tl.maximum(_tmp5, tmp4, tl.PropagateNan.ALL)
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
    tmp5 = triton_helpers.max2(_tmp5, 1)[:, None]
    tmp10 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    _tmp30 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    _tmp30_index = tl.full([XBLOCK, R0_BLOCK], 2147483647, tl.int32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp14 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp15 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp16 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp24 = tl.load(in_ptr4 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.full([1, 1], 1.0, tl.float32)
        tmp8 = tl.full([1, 1], 0.0, tl.float32)
        tmp9 = tmp7 < tmp8
        tmp11 = tl.full([1, 1], 1e-05, tl.float32)
        tmp12 = tmp10 < tmp11
        tmp13 = tmp9 | tmp12
        tmp17 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp18 = tl.where(tmp15, tmp16, tmp17)
        tmp19 = tl.full([1, 1], 5.6, tl.float32)
        tmp20 = tmp5 - tmp19
        tmp21 = tl.full([1, 1], float("inf"), tl.float32)
        tmp22 = tl.where(tmp13, tmp21, tmp20)
        tmp23 = tmp18 > tmp22
        tmp25 = tl.where(tmp23, tmp24, tmp8)
        tmp26 = tl_math.log(tmp25)
        tmp27 = tmp18 + tmp26
        tmp28 = tl.where(tmp13, tmp14, tmp27)
        tmp29 = tl.broadcast_to(tmp28, [XBLOCK, R0_BLOCK])
        _tmp30_next, _tmp30_index_next = triton_helpers.maximum_with_index(
            _tmp30, _tmp30_index, tmp29, rindex
        )
        _tmp30 = tl.where(r0_mask & xmask, _tmp30_next, _tmp30)
        _tmp30_index = tl.where(r0_mask & xmask, _tmp30_index_next, _tmp30_index)
    tmp30_val, tmp30_idx = triton_helpers.max_with_index(_tmp30, _tmp30_index, 1)
    tmp30 = tmp30_idx[:, None]
    tl.store(out_ptr1 + (x0), tmp30, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_5 = async_compile.triton('triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_5', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr2': '*i64', 'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'in_ptr6': '*fp32', 'in_ptr7': '*i1', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_5', 'mutated_arg_names': ['in_out_ptr2'], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 9, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 98, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': False, 'batch_invariant': False, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_5(in_out_ptr2, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, in_ptr7, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    x0 = xindex
    r0_1 = r0_index
    tmp0 = tl.load(in_ptr0 + (x0), xmask, eviction_policy='evict_last')
    tmp15 = tl.load(in_out_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp52 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp58 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    tmp69 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    tmp73 = tl.load(in_ptr5 + (x0), xmask, eviction_policy='evict_last')
    tmp117 = tl.load(in_ptr7 + (x0), xmask).to(tl.int1)
    tmp118 = tl.load(in_ptr3 + (x0), xmask)
    tmp126 = tl.load(in_out_ptr2 + (x0), xmask)
    tmp1 = tl.full([1, 1], 27, tl.int64)
    tmp2 = tmp0 >> tmp1
    tmp3 = tl.full([1, 1], 137438953471, tl.int64)
    tmp4 = tmp2 & tmp3
    tmp5 = tmp0 ^ tmp4
    tmp6 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp7 = tmp5 * tmp6
    tmp8 = tl.full([1, 1], 31, tl.int64)
    tmp9 = tmp7 >> tmp8
    tmp10 = tl.full([1, 1], 8589934591, tl.int64)
    tmp11 = tmp9 & tmp10
    tmp12 = tmp7 ^ tmp11
    tmp13 = tl.full([1, 1], 4294967296, tl.int64)
    tmp14 = tmp12 ^ tmp13
    tmp16 = tl.full([1, 1], 256, tl.int64)
    tmp17 = tmp15 * tmp16
    tmp18 = ((-256) + ks0).to(tl.int64)
    tmp19 = (tmp18).to(tl.int64)
    tmp20 = tl.minimum(tmp17, tmp19, tl.PropagateNan.ALL)
    tmp21 = (r0_1).to(tl.int64)
    tmp22 = (tmp21).to(tl.int64)
    tmp23 = tmp20 + tmp22
    tmp24 = tmp14 ^ tmp23
    tmp25 = tl.full([1, 1], 1, tl.int64)
    tmp26 = tmp24 + tmp25
    tmp27 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp28 = tmp26 * tmp27
    tmp29 = tl.full([1, 1], 30, tl.int64)
    tmp30 = tmp28 >> tmp29
    tmp31 = tl.full([1, 1], 17179869183, tl.int64)
    tmp32 = tmp30 & tmp31
    tmp33 = tmp28 ^ tmp32
    tmp34 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp35 = tmp33 * tmp34
    tmp36 = tmp17 - tmp20
    tmp37 = tmp36.to(tl.float32)
    tmp38 = (r0_1).to(tl.float32)
    tmp39 = (tmp38).to(tl.float32)
    tmp40 = tmp39 < tmp37
    tmp41 = ((-256) + ks0).to(tl.int32)
    tmp42 = tl.minimum(tmp17, tmp41, tl.PropagateNan.ALL)
    tmp43 = ((-255) + ks0).to(tl.int32)
    tmp44 = tmp42 + tmp43
    tmp45 = tmp42 < 0
    tmp46 = tl.where(tmp45, tmp44, tmp42)
    tl.device_assert(((0 <= tmp46) & (tmp46 < (-255) + ks0)) | ~(xmask), "index out of bounds: 0 <= tmp46 < (-255) + ks0")
    tmp48 = tl.load(in_ptr1 + (r0_1 + tmp46 + ks0*x0), xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
    tmp49 = tmp48.to(tl.float32)
    tmp50 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp51 = tl.where(tmp40, tmp50, tmp49)
    tmp53 = tl.full([1, 1], 0.0, tl.float32)
    tmp54 = tl.maximum(tmp52, tmp53, tl.PropagateNan.ALL)
    tmp55 = tl.full([1, 1], 1.0, tl.float32)
    tmp56 = tl.minimum(tmp54, tmp55, tl.PropagateNan.ALL)
    tmp57 = tl_math.log(tmp56)
    tmp59 = tl.full([1, 1], 1e-05, tl.float32)
    tmp60 = tmp58 < tmp59
    tmp61 = tl.where(tmp60, tmp55, tmp58)
    tmp62 = (tmp55 / tmp61)
    tmp63 = tl.full([1, 1], 1e-30, tl.float32)
    tmp64 = tl.maximum(tmp62, tmp63, tl.PropagateNan.ALL)
    tmp65 = tl.full([1, 1], 1e+30, tl.float32)
    tmp66 = tl.minimum(tmp64, tmp65, tl.PropagateNan.ALL)
    tmp67 = (tmp57 / tmp66)
    tmp68 = tmp67 == tmp50
    tmp70 = tmp69 + tmp67
    tmp71 = tmp70 - tmp69
    tmp72 = tmp71 < tmp67
    tmp74 = tl.where(tmp72, tmp73, tmp70)
    tmp75 = tl.where(tmp68, tmp67, tmp74)
    tmp76 = tl.minimum(tmp75, tmp69, tl.PropagateNan.ALL)
    tmp77 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp78 = tl.maximum(tmp77, tmp76, tl.PropagateNan.ALL)
    tmp79 = tmp51 >= tmp78
    tl.device_assert(((0 <= tmp15) & (tmp15 < (255 + ks0) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp15 < (255 + ks0) // 256")
    tmp81 = tl.load(in_ptr6 + (tmp15 + ks1*x0), xmask, eviction_policy='evict_last')
    tmp82 = tmp51 - tmp81
    tmp83 = tmp82 * tmp66
    tmp84 = tmp51 == tmp81
    tmp85 = tl.where(tmp84, tmp53, tmp83)
    tmp86 = tmp35 >> tmp1
    tmp87 = tmp86 & tmp3
    tmp88 = tmp35 ^ tmp87
    tmp89 = tmp88 * tmp6
    tmp90 = tmp89 >> tmp8
    tmp91 = tmp90 & tmp10
    tmp92 = tmp89 ^ tmp91
    tmp93 = tmp92 >> tmp25
    tmp94 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp95 = tmp93 & tmp94
    tmp96 = tmp95.to(tl.float32)
    tmp97 = tl.full([1, 1], 0.5, tl.float32)
    tmp98 = tmp96 + tmp97
    tmp99 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp100 = tmp98 * tmp99
    tmp101 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp102 = tl.minimum(tmp100, tmp101, tl.PropagateNan.ALL)
    tmp103 = -tmp102
    tmp104 = libdevice.log1p(tmp103)
    tmp105 = -tmp104
    tmp106 = tl_math.log(tmp105)
    tmp107 = -tmp106
    tmp108 = tmp85 + tmp107
    tmp109 = tmp55 < tmp53
    tmp110 = tmp109 | tmp60
    tmp111 = tl.where(tmp79, tmp108, tmp50)
    tmp112 = tl.where(tmp110, tmp51, tmp111)
    tmp113 = tl.broadcast_to(tmp112, [XBLOCK, R0_BLOCK])
    tmp115 = tl.where(xmask, tmp113, float("-inf"))
    tmp116 = tl.broadcast_to(rindex, tmp115.shape)
    tmp114_val, tmp114_idx = triton_helpers.max_with_index(tmp115, tmp116, 1)
    tmp114 = tmp114_idx[:, None]
    tmp119 = tmp118 < tmp59
    tmp120 = tl.where(tmp119, tmp55, tmp118)
    tmp121 = (tmp55 / tmp120)
    tmp122 = tl.maximum(tmp121, tmp63, tl.PropagateNan.ALL)
    tmp123 = tl.minimum(tmp122, tmp65, tl.PropagateNan.ALL)
    tmp124 = tmp123 > tmp53
    tmp125 = tmp117 & tmp124
    tmp127 = tmp126 * tmp16
    tmp128 = tl.minimum(tmp127, tmp19, tl.PropagateNan.ALL)
    tmp129 = tl.full([1, 1], 0, tl.int64)
    tmp130 = tmp128 + tmp129
    tmp131 = tmp130 + tmp114
    tmp132 = tl.where(tmp125, tmp131, tmp129)
    tl.store(in_out_ptr2 + (x0), tmp132, xmask)
''', device_str='cuda')


async_compile.wait(globals())
del async_compile

class Runner:
    def __init__(self, partitions):
        self.partitions = partitions

    def recursively_apply_fns(self, fns):
        new_callables = []
        for fn, c in zip(fns, self.partitions):
            new_callables.append(fn(c))
        self.partitions = new_callables

    def call(self, args):
        arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1 = args
        args.clear()
        s0 = arg0_1
        s4 = s0
        s2 = s0
        s1 = s0
        s3 = arg4_1
        assert_size_stride(arg5_1, (s0, s3), (s3, 1), 'input')
        with torch.cuda._DeviceGuard(0):
            torch.cuda.set_device(0)
            arg5_1 = copy_if_misaligned(arg5_1)
            ps0 = (255 + s3) // 256
            buf0 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            triton_per_fused__to_copy_amax_constant_pad_nd_view_0_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_amax_constant_pad_nd_view_0.run(arg5_1, buf0, ps0, s3, triton_per_fused__to_copy_amax_constant_pad_nd_view_0_xnumel, 256, stream=raw_stream0)
            assert_size_stride_grouped((arg3_1, arg1_1), ((s0, ), (s0, )), ((1, ), (1, )), 'input')
            arg3_1 = copy_if_misaligned(arg3_1)
            arg1_1 = copy_if_misaligned(arg1_1)
            buf1 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf2 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf3 = buf2; del buf2  # reuse
            buf4 = empty_strided_cuda((s0, 1), (1, s0), torch.bool)
            buf20 = empty_strided_cuda((s0, 1), (1, s0), torch.bool)
            buf21 = reinterpret_tensor(buf20, (s0, 1), (1, 1), 0); del buf20  # reuse
            triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_xor_clamp_div_eq_ge_gt_log_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_sub_unsqueeze_view_where_1_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_xor_clamp_div_eq_ge_gt_log_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_sub_unsqueeze_view_where_1.run(buf3, buf21, buf0, arg3_1, arg1_1, buf1, buf4, ps0, s0, triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_xor_clamp_div_eq_ge_gt_log_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_sub_unsqueeze_view_where_1_r0_numel, stream=raw_stream0)
            assert_size_stride(arg6_1, (s0, ), (1, ), 'input')
            arg6_1 = copy_if_misaligned(arg6_1)
            buf6 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            raw_stream0 = get_raw_stream(0)
            triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_unsqueeze_2.run(arg6_1, buf6, s0, stream=raw_stream0)
            del arg6_1
            buf5 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.bool)
            buf8 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            buf11 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            triton_per_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_xor_clamp_constant_pad_nd_div_eq_exp2_expand_ge_log_log1p_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_sub_sum_unsqueeze_view_where_3_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_xor_clamp_constant_pad_nd_div_eq_exp2_expand_ge_log_log1p_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_sub_sum_unsqueeze_view_where_3.run(buf0, arg3_1, arg1_1, buf1, buf3, buf6, arg5_1, buf5, buf8, buf11, ps0, s3, triton_per_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_xor_clamp_constant_pad_nd_div_eq_exp2_expand_ge_log_log1p_lt_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_sub_sum_unsqueeze_view_where_3_xnumel, 256, stream=raw_stream0)
            buf12 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            triton_red_fused_add_amax_argmax_bitwise_or_gt_log_lt_masked_fill_new_ones_scalar_tensor_sub_unsqueeze_where_4_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused_add_amax_argmax_bitwise_or_gt_log_lt_masked_fill_new_ones_scalar_tensor_sub_unsqueeze_where_4.run(buf5, buf8, arg1_1, buf0, buf11, buf12, ps0, s0, triton_red_fused_add_amax_argmax_bitwise_or_gt_log_lt_masked_fill_new_ones_scalar_tensor_sub_unsqueeze_where_4_r0_numel, stream=raw_stream0)
            del buf11
            del buf5
            del buf8
            buf19 = reinterpret_tensor(buf12, (s0, 1), (1, 1), 0); del buf12  # reuse
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_maximum_minimum_mul_neg_new_ones_scalar_tensor_select_slice_squeeze_sub_unfold_unsqueeze_where_5.run(buf19, buf6, arg5_1, arg3_1, arg1_1, buf1, buf3, buf0, buf4, s3, ps0, s0, 256, stream=raw_stream0)
            del arg1_1
            del arg3_1
            del arg5_1
            del buf0
            del buf1
            del buf3
            del buf4
            del buf6
        return (reinterpret_tensor(buf19, (s0, ), (1, ), 0), reinterpret_tensor(buf21, (s0, ), (1, ), 0), )

runner = Runner(partitions=[])
call = runner.call
recursively_apply_fns = runner.recursively_apply_fns
