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
    triton_meta={'signature': {'in_ptr0': '*bf16', 'out_ptr0': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_amax_constant_pad_nd_view_0', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 1, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 16032, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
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


triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_1 = async_compile.triton('triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_1', '''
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
    triton_meta={'signature': {'in_out_ptr1': '*fp32', 'in_ptr0': '*fp32', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'out_ptr0': '*fp32', 'out_ptr1': '*i1', 'out_ptr2': '*i1', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_1', 'mutated_arg_names': ['in_out_ptr1'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 3, 'num_store': 4, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 56, 'r0_': 8016}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_1(in_out_ptr1, in_ptr0, in_ptr1, in_ptr2, out_ptr0, out_ptr1, out_ptr2, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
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
    tmp11 = tl.maximum(tmp10, tmp5, tl.PropagateNan.ALL)
    tmp12 = tl.full([1, 1], 1e-05, tl.float32)
    tmp13 = tmp11 < tmp12
    tmp14 = tmp11 != tmp7
    tmp15 = tmp13 & tmp14
    tmp16 = tl.full([1, 1], False, tl.int1)
    tmp17 = tmp16 | tmp15
    tmp18 = tmp17 == 0
    tmp19 = tmp18 & tmp14
    tmp20 = tl.where(tmp19, tmp11, tmp7)
    tmp21 = (tmp7 / tmp20)
    tmp22 = tl.full([1, 1], 1e-30, tl.float32)
    tmp23 = tl.maximum(tmp21, tmp22, tl.PropagateNan.ALL)
    tmp24 = tl.full([1, 1], 1e+30, tl.float32)
    tmp25 = tl.minimum(tmp23, tmp24, tl.PropagateNan.ALL)
    tmp26 = (tmp9 / tmp25)
    tmp27 = tmp2 + tmp26
    tmp28 = tmp27.to(tl.int32, bitcast=True)
    tmp29 = tl.full([1, 1], 2147483647, tl.int32)
    tmp30 = tmp28 & tmp29
    tmp31 = tl.full([1, 1], 31, tl.int32)
    tmp32 = tmp28 >> tmp31
    tmp33 = tmp30 ^ tmp32
    tmp34 = tmp33 - tmp32
    tmp35 = tl.full([1, 1], 1, tl.int32)
    tmp36 = tmp34 + tmp35
    tmp37 = tmp27 - tmp2
    tmp38 = tmp37 < tmp26
    tmp39 = tl.full([1, 1], 0, tl.int32)
    tmp40 = tmp36 < tmp39
    tmp41 = tl_math.abs(tmp36)
    tmp42 = tmp41.to(tl.float32, bitcast=True)
    tmp43 = -tmp42
    tmp44 = tl.where(tmp40, tmp43, tmp42)
    tmp45 = tl.where(tmp38, tmp44, tmp27)
    tmp46 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp47 = tmp26 == tmp46
    tmp48 = tl.where(tmp47, tmp26, tmp45)
    tmp49 = tl.minimum(tmp48, tmp2, tl.PropagateNan.ALL)
    tmp50 = tmp8 != tmp5
    tmp51 = tl.full([1, 1], True, tl.int1)
    tmp52 = tmp51 & tmp50
    tmp53 = tl.full([1, 1], float("inf"), tl.float32)
    tmp54 = tl.where(tmp52, tmp53, tmp46)
    tmp55 = tl.minimum(tmp49, tmp54, tl.PropagateNan.ALL)
    tmp56 = libdevice.isnan(tmp8).to(tl.int1)
    tmp57 = libdevice.isnan(tmp11).to(tl.int1)
    tmp58 = tl.full([1, 1], float("nan"), tl.float32)
    tmp59 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp60 = tl.where(tmp57, tmp58, tmp59)
    tmp61 = tl.where(tmp56, tmp58, tmp60)
    tmp62 = tmp54 != tmp46
    tmp63 = tl.where(tmp62, tmp55, tmp46)
    tmp64 = tl.maximum(tmp61, tmp63, tl.PropagateNan.ALL)
    tmp65 = tmp2 >= tmp64
    tmp66 = tmp25 > tmp5
    tmp67 = tmp65 & tmp66
    tl.store(in_out_ptr1 + (x0), tmp55, xmask)
    tl.store(out_ptr1 + (x0), tmp67, xmask)
    tl.store(out_ptr2 + (x0), tmp67, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_full_like_ge_isnan_lt_masked_fill_maximum_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_2 = async_compile.triton('triton_per_fused__to_copy_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_full_like_ge_isnan_lt_masked_fill_maximum_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_2', '''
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
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr2': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_full_like_ge_isnan_lt_masked_fill_maximum_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_2', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 5, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 24048, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_full_like_ge_isnan_lt_masked_fill_maximum_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_2(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr2, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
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
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp11 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp25 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp29 = tl.load(in_ptr4 + (x3), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp6 = tl.full([1, 1], 0.0, tl.float32)
    tmp7 = tl.maximum(tmp5, tmp6, tl.PropagateNan.ALL)
    tmp8 = tl.full([1, 1], 1.0, tl.float32)
    tmp9 = tl.minimum(tmp7, tmp8, tl.PropagateNan.ALL)
    tmp10 = libdevice.isnan(tmp9).to(tl.int1)
    tmp12 = tl.maximum(tmp11, tmp6, tl.PropagateNan.ALL)
    tmp13 = libdevice.isnan(tmp12).to(tl.int1)
    tmp14 = tl.full([1, 1], float("nan"), tl.float32)
    tmp15 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp16 = tl.where(tmp13, tmp14, tmp15)
    tmp17 = tl.where(tmp10, tmp14, tmp16)
    tmp18 = tmp9 != tmp6
    tmp19 = tl.full([1, 1], True, tl.int1)
    tmp20 = tmp19 & tmp18
    tmp21 = tl.full([1, 1], float("inf"), tl.float32)
    tmp22 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp23 = tl.where(tmp20, tmp21, tmp22)
    tmp24 = tmp23 != tmp22
    tmp26 = tl.where(tmp24, tmp25, tmp22)
    tmp27 = tl.maximum(tmp17, tmp26, tl.PropagateNan.ALL)
    tmp28 = tmp4 >= tmp27
    tmp30 = tmp4 == tmp29
    tmp31 = tmp4 - tmp29
    tmp32 = tl.full([1, 1], 1e-05, tl.float32)
    tmp33 = tmp12 < tmp32
    tmp34 = tmp12 != tmp8
    tmp35 = tmp33 & tmp34
    tmp36 = tl.full([1, 1], False, tl.int1)
    tmp37 = tmp36 | tmp35
    tmp38 = tmp37 == 0
    tmp39 = tmp38 & tmp34
    tmp40 = tl.where(tmp39, tmp12, tmp8)
    tmp41 = (tmp8 / tmp40)
    tmp42 = tl.full([1, 1], 1e-30, tl.float32)
    tmp43 = tl.maximum(tmp41, tmp42, tl.PropagateNan.ALL)
    tmp44 = tl.full([1, 1], 1e+30, tl.float32)
    tmp45 = tl.minimum(tmp43, tmp44, tl.PropagateNan.ALL)
    tmp46 = tmp31 * tmp45
    tmp47 = tl.where(tmp30, tmp6, tmp46)
    tmp48 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp49 = tmp47 * tmp48
    tmp50 = libdevice.exp2(tmp49)
    tmp51 = tl.where(tmp28, tmp50, tmp6)
    tmp52 = tl.broadcast_to(tmp51, [XBLOCK, R0_BLOCK])
    tmp54 = tl.where(xmask, tmp52, 0)
    tmp55 = tl.sum(tmp54, 1)[:, None].to(tl.float32)
    tl.store(out_ptr2 + (x3), tmp55, xmask)
''', device_str='cuda')


triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_new_ones_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_3 = async_compile.triton('triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_new_ones_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_3', '''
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
    triton_meta={'signature': {'in_out_ptr0': '*fp32', 'in_ptr0': '*i64', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'in_ptr6': '*fp32', 'out_ptr0': '*i64', 'out_ptr3': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_new_ones_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_3', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 9, 'num_store': 3, 'num_reduction': 2, 'autotune_hints': set(), 'tiling_scores': {'x': 112, 'r0_': 16032}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_new_ones_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_3(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr0, out_ptr3, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (x0), xmask)
    tmp1 = tl.full([1, 1], 1, tl.int64)
    tmp2 = tmp0 + tmp1
    tmp3 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp4 = tmp2 * tmp3
    tmp5 = tl.full([1, 1], 30, tl.int64)
    tmp6 = tmp4 >> tmp5
    tmp7 = tl.full([1, 1], 17179869183, tl.int64)
    tmp8 = tmp6 & tmp7
    tmp9 = tmp4 ^ tmp8
    tmp10 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp11 = tmp9 * tmp10
    tmp12 = tl.full([1, 1], 27, tl.int64)
    tmp13 = tmp11 >> tmp12
    tmp14 = tl.full([1, 1], 137438953471, tl.int64)
    tmp15 = tmp13 & tmp14
    tmp16 = tmp11 ^ tmp15
    tmp17 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp18 = tmp16 * tmp17
    tmp19 = tl.full([1, 1], 31, tl.int64)
    tmp20 = tmp18 >> tmp19
    tmp21 = tl.full([1, 1], 8589934591, tl.int64)
    tmp22 = tmp20 & tmp21
    tmp23 = tmp18 ^ tmp22
    tmp24 = tl.full([1, 1], 0, tl.int64)
    tmp25 = tmp23 ^ tmp24
    tmp26 = tmp25 + tmp1
    tmp27 = tmp26 * tmp3
    tmp28 = tmp27 >> tmp5
    tmp29 = tmp28 & tmp7
    tmp30 = tmp27 ^ tmp29
    tmp31 = tmp30 * tmp10
    tl.store(out_ptr0 + (x0), tmp31, xmask)
    tmp54 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp57 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    tmp96 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    tmp112 = tl.load(in_ptr5 + (x0), xmask, eviction_policy='evict_last')
    _tmp118 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp53 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tmp32 = tmp31 >> tmp12
        tmp33 = tmp32 & tmp14
        tmp34 = tmp31 ^ tmp33
        tmp35 = tmp34 * tmp17
        tmp36 = tmp35 >> tmp19
        tmp37 = tmp36 & tmp21
        tmp38 = tmp35 ^ tmp37
        tmp39 = tmp38 ^ tmp24
        tmp40 = (r0_1).to(tl.int64)
        tmp41 = (tmp40).to(tl.int64)
        tmp42 = tmp39 ^ tmp41
        tmp43 = tmp42 + tmp1
        tmp44 = tmp43 * tmp3
        tmp45 = tmp44 >> tmp5
        tmp46 = tmp45 & tmp7
        tmp47 = tmp44 ^ tmp46
        tmp48 = tmp47 * tmp10
        tmp49 = tmp48 >> tmp12
        tmp50 = tmp49 & tmp14
        tmp51 = tmp48 ^ tmp50
        tmp52 = tmp51 * tmp17
        tmp55 = tmp53 == tmp54
        tmp56 = tmp53 - tmp54
        tmp58 = tl.full([1, 1], 0.0, tl.float32)
        tmp59 = tl.maximum(tmp57, tmp58, tl.PropagateNan.ALL)
        tmp60 = tl.full([1, 1], 1e-05, tl.float32)
        tmp61 = tmp59 < tmp60
        tmp62 = tl.full([1, 1], 1.0, tl.float32)
        tmp63 = tmp59 != tmp62
        tmp64 = tmp61 & tmp63
        tmp65 = tl.full([1, 1], False, tl.int1)
        tmp66 = tmp65 | tmp64
        tmp67 = tmp66 == 0
        tmp68 = tmp67 & tmp63
        tmp69 = tl.where(tmp68, tmp59, tmp62)
        tmp70 = (tmp62 / tmp69)
        tmp71 = tl.full([1, 1], 1e-30, tl.float32)
        tmp72 = tl.maximum(tmp70, tmp71, tl.PropagateNan.ALL)
        tmp73 = tl.full([1, 1], 1e+30, tl.float32)
        tmp74 = tl.minimum(tmp72, tmp73, tl.PropagateNan.ALL)
        tmp75 = tmp56 * tmp74
        tmp76 = tl.where(tmp55, tmp58, tmp75)
        tmp77 = tmp52 >> tmp19
        tmp78 = tmp77 & tmp21
        tmp79 = tmp52 ^ tmp78
        tmp80 = tmp79 >> tmp1
        tmp81 = tl.full([1, 1], 9223372036854775807, tl.int64)
        tmp82 = tmp80 & tmp81
        tmp83 = tmp82.to(tl.float32)
        tmp84 = tl.full([1, 1], 0.5, tl.float32)
        tmp85 = tmp83 + tmp84
        tmp86 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
        tmp87 = tmp85 * tmp86
        tmp88 = tl.full([1, 1], 0.9999999403953552, tl.float32)
        tmp89 = tl.minimum(tmp87, tmp88, tl.PropagateNan.ALL)
        tmp90 = -tmp89
        tmp91 = libdevice.log1p(tmp90)
        tmp92 = -tmp91
        tmp93 = tl_math.log(tmp92)
        tmp94 = -tmp93
        tmp95 = tmp76 + tmp94
        tmp97 = tl.maximum(tmp96, tmp58, tl.PropagateNan.ALL)
        tmp98 = tl.minimum(tmp97, tmp62, tl.PropagateNan.ALL)
        tmp99 = libdevice.isnan(tmp98).to(tl.int1)
        tmp100 = libdevice.isnan(tmp59).to(tl.int1)
        tmp101 = tl.full([1, 1], float("nan"), tl.float32)
        tmp102 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
        tmp103 = tl.where(tmp100, tmp101, tmp102)
        tmp104 = tl.where(tmp99, tmp101, tmp103)
        tmp105 = tmp98 != tmp58
        tmp106 = tl.full([1, 1], True, tl.int1)
        tmp107 = tmp106 & tmp105
        tmp108 = tl.full([1, 1], float("inf"), tl.float32)
        tmp109 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp110 = tl.where(tmp107, tmp108, tmp109)
        tmp111 = tmp110 != tmp109
        tmp113 = tl.where(tmp111, tmp112, tmp109)
        tmp114 = tl.maximum(tmp104, tmp113, tl.PropagateNan.ALL)
        tmp115 = tmp53 >= tmp114
        tmp116 = tl.where(tmp115, tmp95, tmp109)
        tmp117 = tl.broadcast_to(tmp116, [XBLOCK, R0_BLOCK])
        tmp119 = tl.maximum(_tmp118, tmp117, tl.PropagateNan.ALL)
        _tmp118 = tl.where(r0_mask & xmask, tmp119, _tmp118)
        tl.store(in_out_ptr0 + (r0_1 + ks0*x0), tmp116, r0_mask & xmask)
    tmp118 = triton_helpers.max2(_tmp118, 1)[:, None]
    _tmp142 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    _tmp142_index = tl.full([XBLOCK, R0_BLOCK], 2147483647, tl.int32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp129 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tl.debug_barrier()
        tmp130 = tl.load(in_out_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tl.debug_barrier()
        tmp136 = tl.load(in_ptr6 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp120 = tl.full([1, 1], 0.0, tl.float32)
        tmp121 = tl.maximum(tmp57, tmp120, tl.PropagateNan.ALL)
        tmp122 = tl.full([1, 1], 1e-05, tl.float32)
        tmp123 = tmp121 < tmp122
        tmp124 = tl.full([1, 1], 1.0, tl.float32)
        tmp125 = tmp121 != tmp124
        tmp126 = tmp123 & tmp125
        tmp127 = tl.full([1, 1], False, tl.int1)
        tmp128 = tmp127 | tmp126
        tmp131 = tl.full([1, 1], 5.6, tl.float32)
        tmp132 = tmp118 - tmp131
        tmp133 = tl.full([1, 1], float("inf"), tl.float32)
        tmp134 = tl.where(tmp128, tmp133, tmp132)
        tmp135 = tmp130 > tmp134
        tmp137 = tl.where(tmp135, tmp136, tmp120)
        tmp138 = tl_math.log(tmp137)
        tmp139 = tmp130 + tmp138
        tmp140 = tl.where(tmp128, tmp129, tmp139)
        tmp141 = tl.broadcast_to(tmp140, [XBLOCK, R0_BLOCK])
        _tmp142_next, _tmp142_index_next = triton_helpers.maximum_with_index(
            _tmp142, _tmp142_index, tmp141, rindex
        )
        _tmp142 = tl.where(r0_mask & xmask, _tmp142_next, _tmp142)
        _tmp142_index = tl.where(r0_mask & xmask, _tmp142_index_next, _tmp142_index)
    tmp142_val, tmp142_idx = triton_helpers.max_with_index(_tmp142, _tmp142_index, 1)
    tmp142 = tmp142_idx[:, None]
    tl.store(out_ptr3 + (x0), tmp142, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_gather_ge_index_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_4 = async_compile.triton('triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_gather_ge_index_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_4', '''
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
    triton_meta={'signature': {'in_out_ptr2': '*i64', 'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'in_ptr6': '*i1', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_gather_ge_index_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_4', 'mutated_arg_names': ['in_out_ptr2'], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 90, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_gather_ge_index_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_4(in_out_ptr2, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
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
    tmp71 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    tmp126 = tl.load(in_ptr6 + (x0), xmask).to(tl.int1)
    tmp127 = tl.load(in_out_ptr2 + (x0), xmask)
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
    tmp24 = tl.full([1, 1], 0, tl.int64)
    tmp25 = tmp23 + tmp24
    tmp26 = tmp14 ^ tmp25
    tmp27 = tl.full([1, 1], 1, tl.int64)
    tmp28 = tmp26 + tmp27
    tmp29 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp30 = tmp28 * tmp29
    tmp31 = tl.full([1, 1], 30, tl.int64)
    tmp32 = tmp30 >> tmp31
    tmp33 = tl.full([1, 1], 17179869183, tl.int64)
    tmp34 = tmp32 & tmp33
    tmp35 = tmp30 ^ tmp34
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
    tmp57 = libdevice.isnan(tmp56).to(tl.int1)
    tmp59 = tl.maximum(tmp58, tmp53, tl.PropagateNan.ALL)
    tmp60 = libdevice.isnan(tmp59).to(tl.int1)
    tmp61 = tl.full([1, 1], float("nan"), tl.float32)
    tmp62 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp63 = tl.where(tmp60, tmp61, tmp62)
    tmp64 = tl.where(tmp57, tmp61, tmp63)
    tmp65 = tmp56 != tmp53
    tmp66 = tl.full([1, 1], True, tl.int1)
    tmp67 = tmp66 & tmp65
    tmp68 = tl.full([1, 1], float("inf"), tl.float32)
    tmp69 = tl.where(tmp67, tmp68, tmp50)
    tmp70 = tmp69 != tmp50
    tmp72 = tl.where(tmp70, tmp71, tmp50)
    tmp73 = tl.maximum(tmp64, tmp72, tl.PropagateNan.ALL)
    tmp74 = tmp51 >= tmp73
    tl.device_assert(((0 <= tmp15) & (tmp15 < (255 + ks0) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp15 < (255 + ks0) // 256")
    tmp76 = tl.load(in_ptr5 + (tmp15 + ks1*x0), xmask, eviction_policy='evict_last')
    tmp77 = tmp51 - tmp76
    tmp78 = tl.full([1, 1], 1e-05, tl.float32)
    tmp79 = tmp59 < tmp78
    tmp80 = tmp59 != tmp55
    tmp81 = tmp79 & tmp80
    tmp82 = tl.full([1, 1], False, tl.int1)
    tmp83 = tmp82 | tmp81
    tmp84 = tmp83 == 0
    tmp85 = tmp84 & tmp80
    tmp86 = tl.where(tmp85, tmp59, tmp55)
    tmp87 = (tmp55 / tmp86)
    tmp88 = tl.full([1, 1], 1e-30, tl.float32)
    tmp89 = tl.maximum(tmp87, tmp88, tl.PropagateNan.ALL)
    tmp90 = tl.full([1, 1], 1e+30, tl.float32)
    tmp91 = tl.minimum(tmp89, tmp90, tl.PropagateNan.ALL)
    tmp92 = tmp77 * tmp91
    tmp93 = tmp51 == tmp76
    tmp94 = tl.where(tmp93, tmp53, tmp92)
    tmp95 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp96 = tmp35 * tmp95
    tmp97 = tmp96 >> tmp1
    tmp98 = tmp97 & tmp3
    tmp99 = tmp96 ^ tmp98
    tmp100 = tmp99 * tmp6
    tmp101 = tmp100 >> tmp8
    tmp102 = tmp101 & tmp10
    tmp103 = tmp100 ^ tmp102
    tmp104 = tmp103 >> tmp27
    tmp105 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp106 = tmp104 & tmp105
    tmp107 = tmp106.to(tl.float32)
    tmp108 = tl.full([1, 1], 0.5, tl.float32)
    tmp109 = tmp107 + tmp108
    tmp110 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp111 = tmp109 * tmp110
    tmp112 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp113 = tl.minimum(tmp111, tmp112, tl.PropagateNan.ALL)
    tmp114 = -tmp113
    tmp115 = libdevice.log1p(tmp114)
    tmp116 = -tmp115
    tmp117 = tl_math.log(tmp116)
    tmp118 = -tmp117
    tmp119 = tmp94 + tmp118
    tmp120 = tl.where(tmp74, tmp119, tmp50)
    tmp121 = tl.where(tmp83, tmp51, tmp120)
    tmp122 = tl.broadcast_to(tmp121, [XBLOCK, R0_BLOCK])
    tmp124 = tl.where(xmask, tmp122, float("-inf"))
    tmp125 = tl.broadcast_to(rindex, tmp124.shape)
    tmp123_val, tmp123_idx = triton_helpers.max_with_index(tmp124, tmp125, 1)
    tmp123 = tmp123_idx[:, None]
    tmp128 = tmp127 * tmp16
    tmp129 = tl.minimum(tmp128, tmp19, tl.PropagateNan.ALL)
    tmp130 = tmp129 + tmp24
    tmp131 = tmp130 + tmp24
    tmp132 = tmp131 + tmp123
    tmp133 = tl.where(tmp126, tmp132, tmp24)
    tl.store(in_out_ptr2 + (x0), tmp133, xmask)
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
            buf4 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf5 = buf4; del buf4  # reuse
            buf6 = empty_strided_cuda((s0, 1), (1, s0), torch.bool)
            buf24 = empty_strided_cuda((s0, 1), (1, 1), torch.bool)
            triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_1_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_1.run(buf5, buf0, arg3_1, arg1_1, buf1, buf6, buf24, ps0, s0, triton_red_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_1_r0_numel, stream=raw_stream0)
            buf14 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            triton_per_fused__to_copy_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_full_like_ge_isnan_lt_masked_fill_maximum_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_2_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_full_like_ge_isnan_lt_masked_fill_maximum_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_2.run(arg5_1, arg3_1, arg1_1, buf5, buf0, buf14, ps0, s3, triton_per_fused__to_copy_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_full_like_ge_isnan_lt_masked_fill_maximum_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_2_xnumel, 256, stream=raw_stream0)
            assert_size_stride(arg6_1, (s0, ), (1, ), 'input')
            arg6_1 = copy_if_misaligned(arg6_1)
            buf7 = empty_strided_cuda((s0, ), (1, ), torch.int64)
            buf9 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            buf10 = buf9; del buf9  # reuse
            buf15 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_new_ones_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_3_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_new_ones_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_3.run(buf10, arg6_1, buf0, buf1, arg1_1, arg3_1, buf5, buf14, buf7, buf15, ps0, s0, triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_gt_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_new_ones_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_3_r0_numel, stream=raw_stream0)
            del arg6_1
            del buf1
            del buf10
            del buf14
            buf23 = reinterpret_tensor(buf15, (s0, 1), (1, 1), 0); del buf15  # reuse
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_gather_ge_index_isnan_log_log1p_lt_masked_fill_maximum_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_4.run(buf23, buf7, arg5_1, arg3_1, arg1_1, buf5, buf0, buf6, s3, ps0, s0, 256, stream=raw_stream0)
            del arg1_1
            del arg3_1
            del arg5_1
            del buf0
            del buf5
            del buf6
            del buf7
        return (reinterpret_tensor(buf23, (s0, ), (1, ), 0), reinterpret_tensor(buf24, (s0, ), (1, ), 0), )

runner = Runner(partitions=[])
call = runner.call
recursively_apply_fns = runner.recursively_apply_fns
