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
from torch._inductor.runtime.runtime_utils import assert_tensor_metadata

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


triton_per_fused___rshift____to_copy_amax_bitwise_and_bitwise_xor_constant_pad_nd_eq_sub_sum_unsqueeze_view_0 = async_compile.triton('triton_per_fused___rshift____to_copy_amax_bitwise_and_bitwise_xor_constant_pad_nd_eq_sub_sum_unsqueeze_view_0', '''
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
    triton_meta={'signature': {'in_ptr0': '*bf16', 'out_ptr0': '*fp32', 'out_ptr1': '*i64', 'out_ptr2': '*i64', 'out_ptr3': '*i32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_amax_bitwise_and_bitwise_xor_constant_pad_nd_eq_sub_sum_unsqueeze_view_0', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 1, 'num_store': 4, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 96192, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_amax_bitwise_and_bitwise_xor_constant_pad_nd_eq_sub_sum_unsqueeze_view_0(in_ptr0, out_ptr0, out_ptr1, out_ptr2, out_ptr3, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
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
    tmp9 = tmp4 == tmp8
    tmp10 = tmp9.to(tl.int64)
    tmp11 = tl.broadcast_to(tmp10, [XBLOCK, R0_BLOCK])
    tmp13 = tl.where(xmask, tmp11, 0)
    tmp14 = tl.sum(tmp13, 1)[:, None].to(tl.int64)
    tmp15 = tmp8.to(tl.int32, bitcast=True)
    tmp16 = tl.full([1, 1], 2147483647, tl.int32)
    tmp17 = tmp15 & tmp16
    tmp18 = tl.full([1, 1], 31, tl.int32)
    tmp19 = tmp15 >> tmp18
    tmp20 = tmp17 ^ tmp19
    tmp21 = tmp20 - tmp19
    tl.store(out_ptr3 + (x3), tmp21, xmask)
    tl.store(out_ptr0 + (x3), tmp8, xmask)
    tl.store(out_ptr1 + (x3), tmp14, xmask)
    tl.store(out_ptr2 + (x3), tmp14, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_amax_arange_bitwise_and_bitwise_xor_clamp_index_lt_masked_fill_mul_sub_transpose_unfold_unsqueeze_view_1 = async_compile.triton('triton_per_fused___rshift____to_copy_amax_arange_bitwise_and_bitwise_xor_clamp_index_lt_masked_fill_mul_sub_transpose_unfold_unsqueeze_view_1', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'y': 256, 'x': 16, 'r0_': 16},
    reduction_hint=ReductionHint.DEFAULT,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'out_ptr1': '*i32', 'ks0': 'i64', 'ks1': 'i64', 'ks2': 'i64', 'ynumel': 'i32', 'xnumel': 'i32', 'r0_numel': 'i32', 'YBLOCK': 'constexpr', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid2DWithYZOverflow', 'kernel_name': 'triton_per_fused___rshift____to_copy_amax_arange_bitwise_and_bitwise_xor_clamp_index_lt_masked_fill_mul_sub_transpose_unfold_unsqueeze_view_1', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 2, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'y': 1600, 'x': 25600, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_amax_arange_bitwise_and_bitwise_xor_clamp_index_lt_masked_fill_mul_sub_transpose_unfold_unsqueeze_view_1(in_ptr0, in_ptr1, out_ptr1, ks0, ks1, ks2, ynumel, xnumel, r0_numel, YBLOCK : tl.constexpr, XBLOCK : tl.constexpr):
    xnumel = 16
    r0_numel = 16
    R0_BLOCK: tl.constexpr = 16
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    yoffset = (tl.program_id(1) + tl.program_id(2) * tl.num_programs(1)) * YBLOCK
    yindex = yoffset + tl.arange(0, YBLOCK)[:, None, None]
    ymask = yindex < ynumel
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[None, :, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, None, :]
    r0_offset = 0
    r0_mask = r0_index < r0_numel
    roffset = r0_offset
    rindex = r0_index
    y0 = (yindex % ks0)
    y1 = yindex // ks0
    r0_3 = r0_index
    x2 = xindex
    y4 = yindex
    tmp0 = tl.load(in_ptr0 + (y0 + y1*((1) * ((1) >= (((50) * ((50) <= (ks1)) + (ks1) * ((ks1) < (50))))) + (((50) * ((50) <= (ks1)) + (ks1) * ((ks1) < (50)))) * ((((50) * ((50) <= (ks1)) + (ks1) * ((ks1) < (50)))) > (1)))), ymask, eviction_policy='evict_last')
    tmp3 = tl.load(in_ptr0 + (y0 + y1*((1) * ((1) >= (ks0)) + (ks0) * ((ks0) > (1)))), ymask, eviction_policy='evict_last')
    tmp1 = tl.full([1, 1, 1], 256, tl.int64)
    tmp2 = tmp0 * tmp1
    tmp4 = tmp3 * tmp1
    tmp5 = ((-256) + ks2).to(tl.int64)
    tmp6 = (tmp5).to(tl.int64)
    tmp7 = tl.minimum(tmp4, tmp6, tl.PropagateNan.ALL)
    tmp8 = tmp2 - tmp7
    tmp9 = tmp8.to(tl.float32)
    tmp10 = (x2 + 16*r0_3).to(tl.float32)
    tmp11 = (tmp10).to(tl.float32)
    tmp12 = tmp11 < tmp9
    tmp13 = ((-256) + ks2).to(tl.int32)
    tmp14 = tl.minimum(tmp4, tmp13, tl.PropagateNan.ALL)
    tmp15 = ((-255) + ks2).to(tl.int32)
    tmp16 = tmp14 + tmp15
    tmp17 = tmp14 < 0
    tmp18 = tl.where(tmp17, tmp16, tmp14)
    tl.device_assert(((0 <= tmp18) & (tmp18 < (-255) + ks2)) | ~(ymask), "index out of bounds: 0 <= tmp18 < (-255) + ks2")
    tmp20 = tl.load(in_ptr1 + (tmp18 + x2 + 16*r0_3 + ks2*y1), r0_mask & xmask & ymask, eviction_policy='evict_first', other=0.0).to(tl.float32)
    tmp21 = tmp20.to(tl.float32)
    tmp22 = tl.full([1, 1, 1], float("-inf"), tl.float32)
    tmp23 = tl.where(tmp12, tmp22, tmp21)
    tmp24 = tl.broadcast_to(tmp23, [YBLOCK, XBLOCK, R0_BLOCK])
    tmp26 = tl.where(r0_mask & xmask & ymask, tmp24, float("-inf"))
    tmp27 = triton_helpers.max2(tmp26, 2)[:, :, None].to(tl.float32)
    tmp28 = tmp27.to(tl.int32, bitcast=True)
    tmp29 = tl.full([1, 1, 1], 2147483647, tl.int32)
    tmp30 = tmp28 & tmp29
    tmp31 = tl.full([1, 1, 1], 31, tl.int32)
    tmp32 = tmp28 >> tmp31
    tmp33 = tmp30 ^ tmp32
    tmp34 = tmp33 - tmp32
    tl.store(out_ptr1 + (x2 + 16*y4), tmp34, xmask & ymask)
''', device_str='cuda')


triton_poi_fused___rshift____to_copy_arange_bitwise_and_bitwise_xor_clamp_floor_divide_index_lt_masked_fill_mul_remainder_sub_transpose_unfold_unsqueeze_view_2 = async_compile.triton('triton_poi_fused___rshift____to_copy_arange_bitwise_and_bitwise_xor_clamp_floor_divide_index_lt_masked_fill_mul_remainder_sub_transpose_unfold_unsqueeze_view_2', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.pointwise(
    size_hints={'x': 4096},
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*i64', 'in_ptr2': '*bf16', 'out_ptr0': '*i32', 'ks0': 'i64', 'ks1': 'i64', 'ks2': 'i64', 'xnumel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_poi_fused___rshift____to_copy_arange_bitwise_and_bitwise_xor_clamp_floor_divide_index_lt_masked_fill_mul_remainder_sub_transpose_unfold_unsqueeze_view_2', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 1, 'num_store': 1, 'num_reduction': 0, 'autotune_hints': set(), 'tiling_scores': {'x': 27200}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False},
    min_elem_per_thread=0
)
@triton.jit
def triton_poi_fused___rshift____to_copy_arange_bitwise_and_bitwise_xor_clamp_floor_divide_index_lt_masked_fill_mul_remainder_sub_transpose_unfold_unsqueeze_view_2(in_ptr0, in_ptr1, in_ptr2, out_ptr0, ks0, ks1, ks2, xnumel, XBLOCK : tl.constexpr):
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:]
    xmask = xindex < xnumel
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x2 = xindex
    tmp0 = tl.load(in_ptr0 + (x1*((1) * ((1) >= (((50) * ((50) <= (16*ks1)) + (16*ks1) * ((16*ks1) < (50))))) + (((50) * ((50) <= (16*ks1)) + (16*ks1) * ((16*ks1) < (50)))) * ((((50) * ((50) <= (16*ks1)) + (16*ks1) * ((16*ks1) < (50)))) > (1))) + (x0 // 16)), xmask, eviction_policy='evict_last')
    tmp1 = tl.full([1], 16, tl.int64)
    tmp2 = tl.full([1], 0, tl.int32)
    tmp3 = tl.full([1], 1, tl.int32)
    tmp4 = tmp1 == tmp2
    tmp5 = tl.where(tmp4, tmp3, tmp1)
    tmp6 = tmp5 < tmp2
    tmp7 = tmp2 - tmp0
    tmp8 = tl.where(tmp6, tmp7, tmp0)
    tmp9 = tmp2 - tmp5
    tmp10 = tl.where(tmp6, tmp9, tmp5)
    tmp11 = tmp8 < tmp2
    tmp12 = ~tmp8
    tmp13 = tl.where(tmp11, tmp12, tmp8)
    tmp14 = tmp13 // tmp10
    tmp15 = ~tmp14
    tmp16 = tl.where(tmp11, tmp15, tmp14)
    tmp17 = tl.where(tmp4, tmp2, tmp16)
    tmp18 = (ks1).to(tl.int32)
    tmp19 = tmp17 + tmp18
    tmp20 = tmp17 < 0
    tmp21 = tl.where(tmp20, tmp19, tmp17)
    tl.device_assert(((0 <= tmp21) & (tmp21 < ((50) * ((50) <= ((255 + ks2) // 256)) + ((255 + ks2) // 256) * (((255 + ks2) // 256) < (50))))) | ~(xmask), "index out of bounds: 0 <= tmp21 < ((50) * ((50) <= ((255 + ks2) // 256)) + ((255 + ks2) // 256) * (((255 + ks2) // 256) < (50)))")
    tmp23 = (tmp0 % tmp1)
    tmp24 = tmp23 != tmp2
    tmp25 = (libdevice.signbit(tmp23) != 0) if (tmp23).dtype is tl.float32 or (tmp23).dtype is tl.float64 else tmp23 < 0
    tmp26 = (libdevice.signbit(tmp1) != 0) if (tmp1).dtype is tl.float32 or (tmp1).dtype is tl.float64 else tmp1 < 0
    tmp27 = tmp25 != tmp26
    tmp28 = tmp24 & tmp27
    tmp29 = tmp23 + tmp1
    tmp30 = tl.where(tmp28, tmp29, tmp23)
    tmp31 = (tl.full([XBLOCK], 16, tl.int32)).to(tl.int32)
    tmp32 = tmp30 + tmp31
    tmp33 = tmp30 < 0
    tmp34 = tl.where(tmp33, tmp32, tmp30)
    tl.device_assert(((0 <= tmp34) & (tmp34 < 16)) | ~(xmask), "index out of bounds: 0 <= tmp34 < 16")
    tmp36 = tl.load(in_ptr1 + (tmp21 + x1*((1) * ((1) >= (ks1)) + (ks1) * ((ks1) > (1)))), xmask, eviction_policy='evict_last')
    tmp37 = tl.full([1], 256, tl.int64)
    tmp38 = tmp36 * tmp37
    tmp39 = ((-256) + ks2).to(tl.int64)
    tmp40 = (tmp39).to(tl.int64)
    tmp41 = tl.minimum(tmp38, tmp40, tl.PropagateNan.ALL)
    tmp42 = tmp38 - tmp41
    tmp43 = tmp42.to(tl.float32)
    tmp44 = (tmp34 + 16*((x0 % 16))).to(tl.float32)
    tmp45 = (tmp44).to(tl.float32)
    tmp46 = tmp45 < tmp43
    tmp47 = ((-256) + ks2).to(tl.int32)
    tmp48 = tl.minimum(tmp38, tmp47, tl.PropagateNan.ALL)
    tmp49 = ((-255) + ks2).to(tl.int32)
    tmp50 = tmp48 + tmp49
    tmp51 = tmp48 < 0
    tmp52 = tl.where(tmp51, tmp50, tmp48)
    tl.device_assert(((0 <= tmp52) & (tmp52 < (-255) + ks2)) | ~(xmask), "index out of bounds: 0 <= tmp52 < (-255) + ks2")
    tmp54 = tl.load(in_ptr2 + (tmp34 + tmp52 + 16*((x0 % 16)) + ks2*x1), xmask, eviction_policy='evict_last').to(tl.float32)
    tmp55 = tmp54.to(tl.float32)
    tmp56 = tl.full([1], float("-inf"), tl.float32)
    tmp57 = tl.where(tmp46, tmp56, tmp55)
    tmp58 = tmp57.to(tl.int32, bitcast=True)
    tmp59 = tl.full([1], 2147483647, tl.int32)
    tmp60 = tmp58 & tmp59
    tmp61 = tl.full([1], 31, tl.int32)
    tmp62 = tmp58 >> tmp61
    tmp63 = tmp60 ^ tmp62
    tmp64 = tmp63 - tmp62
    tl.store(out_ptr0 + (x2), tmp64, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_amax_arange_bitwise_and_bitwise_not_bitwise_or_clamp_full_like_ge_gt_lt_masked_fill_ne_neg_scalar_tensor_unsqueeze_view_where_zeros_like_3 = async_compile.triton('triton_per_fused__to_copy_abs_amax_arange_bitwise_and_bitwise_not_bitwise_or_clamp_full_like_ge_gt_lt_masked_fill_ne_neg_scalar_tensor_unsqueeze_view_where_zeros_like_3', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 64},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*fp32', 'in_ptr1': '*i64', 'in_ptr2': '*i32', 'out_ptr1': '*fp32', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_amax_arange_bitwise_and_bitwise_not_bitwise_or_clamp_full_like_ge_gt_lt_masked_fill_ne_neg_scalar_tensor_unsqueeze_view_where_zeros_like_3', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 3, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 40, 'r0_': 800}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_amax_arange_bitwise_and_bitwise_not_bitwise_or_clamp_full_like_ge_gt_lt_masked_fill_ne_neg_scalar_tensor_unsqueeze_view_where_zeros_like_3(in_ptr0, in_ptr1, in_ptr2, out_ptr1, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 50
    R0_BLOCK: tl.constexpr = 64
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = r0_index < r0_numel
    roffset = r0_offset
    rindex = r0_index
    x0 = xindex
    r0_1 = r0_index
    tmp0 = tl.load(in_ptr0 + (x0), xmask, eviction_policy='evict_last')
    tmp11 = tl.load(in_ptr1 + (x0), xmask, eviction_policy='evict_last')
    tmp30 = tl.load(in_ptr2 + (r0_1 + 50*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
    tmp1 = tl.full([1, 1], 0.0, tl.float32)
    tmp2 = tl.maximum(tmp0, tmp1, tl.PropagateNan.ALL)
    tmp3 = tl.full([1, 1], 1e-05, tl.float32)
    tmp4 = tmp2 < tmp3
    tmp5 = tl.full([1, 1], 1.0, tl.float32)
    tmp6 = tmp2 != tmp5
    tmp7 = tmp4 & tmp6
    tmp8 = tl.full([1, 1], False, tl.int1)
    tmp9 = tmp8 | tmp7
    tmp10 = tmp9 == 0
    tmp12 = tl.full([1, 1], 0, tl.int64)
    tmp13 = tmp11 > tmp12
    tmp14 = tmp10 & tmp13
    tmp15 = tl.full([1, 1], float("inf"), tl.float32)
    tmp16 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp17 = tl.where(tmp14, tmp15, tmp16)
    tmp18 = tmp17 != tmp16
    tmp19 = tmp11.to(tl.float32)
    tmp20 = (ks0).to(tl.float32)
    tmp21 = (tmp20).to(tl.float32)
    tmp22 = tmp19 >= tmp21
    tmp23 = tl.where(tmp22, tmp15, tmp19)
    tmp24 = tl.full([1, 1], 1e-10, tl.float32)
    tmp25 = tl.maximum(tmp23, tmp24, tl.PropagateNan.ALL)
    tmp26 = tl.where(tmp18, tmp25, tmp15)
    tmp27 = (1 + r0_1).to(tl.float32)
    tmp28 = (tmp27).to(tl.float32)
    tmp29 = tmp28 >= tmp26
    tmp31 = tl.full([1, 1], 0, tl.int32)
    tmp32 = tmp30 < tmp31
    tmp33 = tl_math.abs(tmp30)
    tmp34 = tmp33.to(tl.float32, bitcast=True)
    tmp35 = -tmp34
    tmp36 = tl.where(tmp32, tmp35, tmp34)
    tmp37 = tl.where(tmp29, tmp36, tmp16)
    tmp38 = tl.broadcast_to(tmp37, [XBLOCK, R0_BLOCK])
    tmp40 = tl.where(r0_mask & xmask, tmp38, float("-inf"))
    tmp41 = triton_helpers.max2(tmp40, 1)[:, None].to(tl.float32)
    tl.store(out_ptr1 + (x0), tmp41, xmask)
''', device_str='cuda')


triton_red_fused__to_copy_abs_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_full_like_ge_gt_isnan_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_4 = async_compile.triton('triton_red_fused__to_copy_abs_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_full_like_ge_gt_isnan_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_4', '''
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
    triton_meta={'signature': {'in_out_ptr0': '*fp32', 'in_out_ptr1': '*i64', 'in_ptr0': '*fp32', 'in_ptr1': '*i64', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*i32', 'out_ptr0': '*fp32', 'out_ptr1': '*i1', 'out_ptr2': '*i1', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused__to_copy_abs_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_full_like_ge_gt_isnan_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_4', 'mutated_arg_names': ['in_out_ptr0', 'in_out_ptr1'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 8, 'num_store': 5, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 80, 'r0_': 56112}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused__to_copy_abs_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_full_like_ge_gt_isnan_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_4(in_out_ptr0, in_out_ptr1, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr0, out_ptr1, out_ptr2, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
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
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tmp1 = tl.broadcast_to(tmp0, [XBLOCK, R0_BLOCK])
        tmp3 = tl.maximum(_tmp2, tmp1, tl.PropagateNan.ALL)
        _tmp2 = tl.where(r0_mask & xmask, tmp3, _tmp2)
    tmp2 = triton_helpers.max2(_tmp2, 1)[:, None]
    tl.store(out_ptr0 + (x0), tmp2, xmask)
    tmp4 = tl.load(in_ptr1 + (x0), xmask)
    tmp10 = tl.load(in_ptr2 + (x0), xmask)
    tmp33 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp38 = tl.load(in_ptr3 + (x0), xmask)
    tmp59 = tl.load(in_ptr4 + (49 + 50*x0), xmask, eviction_policy='evict_last')
    tmp5 = tl.full([1, 1], 1, tl.int64)
    tmp6 = tmp4 < tmp5
    tmp7 = tl.full([1, 1], 50, tl.int64)
    tmp8 = tmp4 > tmp7
    tmp9 = tmp6 | tmp8
    tmp11 = tl.full([1, 1], 0.0, tl.float32)
    tmp12 = tl.maximum(tmp10, tmp11, tl.PropagateNan.ALL)
    tmp13 = libdevice.isnan(tmp12).to(tl.int1)
    tmp14 = tl.full([1, 1], float("nan"), tl.float32)
    tmp15 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp16 = tl.where(tmp13, tmp14, tmp15)
    tmp17 = tl.where(tmp9, tmp14, tmp16)
    tmp18 = tl.full([1, 1], 1e-05, tl.float32)
    tmp19 = tmp12 < tmp18
    tmp20 = tl.full([1, 1], 1.0, tl.float32)
    tmp21 = tmp12 != tmp20
    tmp22 = tmp19 & tmp21
    tmp23 = tl.full([1, 1], False, tl.int1)
    tmp24 = tmp23 | tmp22
    tmp25 = tmp24 == 0
    tmp26 = tl.full([1, 1], 0, tl.int64)
    tmp27 = tmp4 > tmp26
    tmp28 = tmp25 & tmp27
    tmp29 = tl.full([1, 1], float("inf"), tl.float32)
    tmp30 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp31 = tl.where(tmp28, tmp29, tmp30)
    tmp32 = tmp31 != tmp30
    tmp34 = tl.minimum(tmp33, tmp2, tl.PropagateNan.ALL)
    tmp35 = tl.minimum(tmp34, tmp31, tl.PropagateNan.ALL)
    tmp36 = tl.where(tmp32, tmp35, tmp30)
    tmp37 = tl.maximum(tmp17, tmp36, tl.PropagateNan.ALL)
    tmp39 = tl.maximum(tmp38, tmp11, tl.PropagateNan.ALL)
    tmp40 = tl.minimum(tmp39, tmp20, tl.PropagateNan.ALL)
    tmp41 = tmp40 != tmp20
    tmp42 = tmp25 & tmp41
    tmp43 = tl.where(tmp42, tmp29, tmp30)
    tmp44 = tmp43 != tmp30
    tmp45 = tmp44 == 0
    tmp46 = libdevice.isnan(tmp40).to(tl.int1)
    tmp47 = tl.where(tmp46, tmp14, tmp37)
    tmp48 = tl.where(tmp45, tmp14, tmp47)
    tmp49 = tmp2 >= tmp48
    tmp50 = tmp25 & tmp21
    tmp51 = tl.where(tmp50, tmp12, tmp20)
    tmp52 = (tmp20 / tmp51)
    tmp53 = tl.full([1, 1], 1e-30, tl.float32)
    tmp54 = tl.maximum(tmp52, tmp53, tl.PropagateNan.ALL)
    tmp55 = tl.full([1, 1], 1e+30, tl.float32)
    tmp56 = tl.minimum(tmp54, tmp55, tl.PropagateNan.ALL)
    tmp57 = tmp56 > tmp11
    tmp58 = tmp49 & tmp57
    tmp60 = tl.full([1, 1], 0, tl.int32)
    tmp61 = tmp59 < tmp60
    tmp62 = tl_math.abs(tmp59)
    tmp63 = tmp62.to(tl.float32, bitcast=True)
    tmp64 = -tmp63
    tmp65 = tl.where(tmp61, tmp64, tmp63)
    tmp66 = tmp58 == 0
    tmp67 = tl.where(tmp66, tmp14, tmp48)
    tmp68 = tmp65 >= tmp67
    tl.store(in_out_ptr0 + (x0), tmp37, xmask)
    tl.store(out_ptr1 + (x0), tmp58, xmask)
    tl.store(out_ptr2 + (x0), tmp68, xmask)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp69 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp77 = tl.load(in_out_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp70 = tmp68 == 0
        tmp71 = tl.where(tmp70, tmp14, tmp65)
        tmp72 = tmp69 == tmp71
        tmp73 = tmp72.to(tl.float32)
        tmp74 = tmp73.to(tl.int64)
        tmp75 = tl.full([1, 1], 274877906944, tl.int64)
        tmp76 = tmp74 * tmp75
        tmp78 = tmp76 * tmp77
        tl.store(in_out_ptr1 + (r0_1 + ks0*x0), tmp78, r0_mask & xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_neg_ones_like_round_scalar_tensor_slice_sub_sum_unsqueeze_view_where_zeros_like_5 = async_compile.triton('triton_per_fused__to_copy_abs_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_neg_ones_like_round_scalar_tensor_slice_sub_sum_unsqueeze_view_where_zeros_like_5', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 64},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i32', 'in_ptr1': '*i1', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'out_ptr0': '*i1', 'out_ptr1': '*fp32', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_neg_ones_like_round_scalar_tensor_slice_sub_sum_unsqueeze_view_where_zeros_like_5', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 7, 'num_store': 4, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 66, 'r0_': 6000}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_neg_ones_like_round_scalar_tensor_slice_sub_sum_unsqueeze_view_where_zeros_like_5(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr0, out_ptr1, out_ptr3, out_ptr4, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 50
    R0_BLOCK: tl.constexpr = 64
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = r0_index < r0_numel
    roffset = r0_offset
    rindex = r0_index
    r0_1 = r0_index
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (r0_1 + 50*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
    tmp7 = tl.load(in_ptr1 + (x0), xmask, eviction_policy='evict_last').to(tl.int1)
    tmp9 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp20 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    tmp31 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    tmp37 = tl.load(in_ptr5 + (x0), xmask, eviction_policy='evict_last')
    tmp56 = tl.load(in_ptr0 + (49 + 50*x0), xmask, eviction_policy='evict_last')
    tmp1 = tl.full([1, 1], 0, tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl_math.abs(tmp0)
    tmp4 = tmp3.to(tl.float32, bitcast=True)
    tmp5 = -tmp4
    tmp6 = tl.where(tmp2, tmp5, tmp4)
    tmp8 = tmp7 == 0
    tmp10 = tl.full([1, 1], 0.0, tl.float32)
    tmp11 = tl.maximum(tmp9, tmp10, tl.PropagateNan.ALL)
    tmp12 = tl.full([1, 1], 1e-05, tl.float32)
    tmp13 = tmp11 < tmp12
    tmp14 = tl.full([1, 1], 1.0, tl.float32)
    tmp15 = tmp11 != tmp14
    tmp16 = tmp13 & tmp15
    tmp17 = tl.full([1, 1], False, tl.int1)
    tmp18 = tmp17 | tmp16
    tmp19 = tmp18 == 0
    tmp21 = tl.maximum(tmp20, tmp10, tl.PropagateNan.ALL)
    tmp22 = tl.minimum(tmp21, tmp14, tl.PropagateNan.ALL)
    tmp23 = tmp22 != tmp14
    tmp24 = tmp19 & tmp23
    tmp25 = tl.full([1, 1], float("inf"), tl.float32)
    tmp26 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp27 = tl.where(tmp24, tmp25, tmp26)
    tmp28 = tmp27 != tmp26
    tmp29 = tmp28 == 0
    tmp30 = libdevice.isnan(tmp22).to(tl.int1)
    tmp32 = tl.full([1, 1], float("nan"), tl.float32)
    tmp33 = tl.where(tmp30, tmp32, tmp31)
    tmp34 = tl.where(tmp29, tmp32, tmp33)
    tmp35 = tl.where(tmp8, tmp32, tmp34)
    tmp36 = tmp6 >= tmp35
    tmp38 = tmp6 == tmp37
    tmp39 = tmp6 - tmp37
    tmp40 = tmp19 & tmp15
    tmp41 = tl.where(tmp40, tmp11, tmp14)
    tmp42 = (tmp14 / tmp41)
    tmp43 = tl.full([1, 1], 1e-30, tl.float32)
    tmp44 = tl.maximum(tmp42, tmp43, tl.PropagateNan.ALL)
    tmp45 = tl.full([1, 1], 1e+30, tl.float32)
    tmp46 = tl.minimum(tmp44, tmp45, tl.PropagateNan.ALL)
    tmp47 = tmp39 * tmp46
    tmp48 = tl.where(tmp38, tmp10, tmp47)
    tmp49 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp50 = tmp48 * tmp49
    tmp51 = libdevice.exp2(tmp50)
    tmp52 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp53 = tmp51 * tmp52
    tmp54 = libdevice.nearbyint(tmp53)
    tmp55 = tmp54.to(tl.int64)
    tmp57 = tmp56 < tmp1
    tmp58 = tl_math.abs(tmp56)
    tmp59 = tmp58.to(tl.float32, bitcast=True)
    tmp60 = -tmp59
    tmp61 = tl.where(tmp57, tmp60, tmp59)
    tmp62 = tmp6 > tmp61
    tmp63 = tl.where(tmp36, tmp51, tmp10)
    tmp64 = tmp63 * tmp52
    tmp65 = libdevice.nearbyint(tmp64)
    tmp66 = tmp65.to(tl.int64)
    tmp67 = tl.full([1, 1], 0, tl.int64)
    tmp68 = tl.where(tmp62, tmp66, tmp67)
    tmp69 = tl.broadcast_to(tmp68, [XBLOCK, R0_BLOCK])
    tmp71 = tl.where(r0_mask & xmask, tmp69, 0)
    tmp72 = tl.sum(tmp71, 1)[:, None].to(tl.int64)
    tl.store(out_ptr0 + (r0_1 + 50*x0), tmp36, r0_mask & xmask)
    tl.store(out_ptr1 + (r0_1 + 50*x0), tmp48, r0_mask & xmask)
    tl.store(out_ptr3 + (r0_1 + 50*x0), tmp55, r0_mask & xmask)
    tl.store(out_ptr4 + (x0), tmp72, xmask)
''', device_str='cuda')


triton_red_fused__to_copy_abs_arange_bitwise_not_clamp_eq_expand_gather_index_index_put_lt_masked_fill_mul_neg_slice_sub_sum_unfold_unsqueeze_view_where_6 = async_compile.triton('triton_red_fused__to_copy_abs_arange_bitwise_not_clamp_eq_expand_gather_index_index_put_lt_masked_fill_mul_neg_slice_sub_sum_unfold_unsqueeze_view_where_6', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 256, 'r0_': 256},
    reduction_hint=ReductionHint.DEFAULT,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*i1', 'in_ptr3': '*i32', 'out_ptr2': '*i64', 'ks0': 'i64', 'ks1': 'i64', 'ks2': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused__to_copy_abs_arange_bitwise_not_clamp_eq_expand_gather_index_index_put_lt_masked_fill_mul_neg_slice_sub_sum_unfold_unsqueeze_view_where_6', 'mutated_arg_names': ['out_ptr2'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 3, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 1600, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused__to_copy_abs_arange_bitwise_not_clamp_eq_expand_gather_index_index_put_lt_masked_fill_mul_neg_slice_sub_sum_unfold_unsqueeze_view_where_6(in_ptr0, in_ptr1, in_ptr2, in_ptr3, out_ptr2, ks0, ks1, ks2, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    r0_numel = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    tmp0 = tl.load(in_ptr0 + (x0 + x1*((1) * ((1) >= (ks0)) + (ks0) * ((ks0) > (1)))), xmask, eviction_policy='evict_last')
    tmp23 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last').to(tl.int1)
    tmp25 = tl.load(in_ptr3 + (49 + 50*x1), xmask, eviction_policy='evict_last')
    x3 = xindex
    _tmp37 = tl.full([XBLOCK, R0_BLOCK], 0, tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_2 = r0_index
        tmp1 = tl.full([1, 1], 256, tl.int64)
        tmp2 = tmp0 * tmp1
        tmp3 = ((-256) + ks1).to(tl.int64)
        tmp4 = (tmp3).to(tl.int64)
        tmp5 = tl.minimum(tmp2, tmp4, tl.PropagateNan.ALL)
        tmp6 = tmp2 - tmp5
        tmp7 = tmp6.to(tl.float32)
        tmp8 = (r0_2).to(tl.float32)
        tmp9 = (tmp8).to(tl.float32)
        tmp10 = tmp9 < tmp7
        tmp11 = ((-256) + ks1).to(tl.int32)
        tmp12 = tl.minimum(tmp2, tmp11, tl.PropagateNan.ALL)
        tmp13 = ((-255) + ks1).to(tl.int32)
        tmp14 = tmp12 + tmp13
        tmp15 = tmp12 < 0
        tmp16 = tl.where(tmp15, tmp14, tmp12)
        tl.device_assert(((0 <= tmp16) & (tmp16 < (-255) + ks1)) | ~(xmask), "index out of bounds: 0 <= tmp16 < (-255) + ks1")
        tmp18 = tl.load(in_ptr1 + (r0_2 + tmp16 + ks1*x1), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
        tmp19 = tmp18.to(tl.float32)
        tmp20 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp21 = tl.where(tmp10, tmp20, tmp19)
        tl.device_assert(((0 <= tmp0) & (tmp0 < (255 + ks1) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp0 < (255 + ks1) // 256")
        tmp24 = tmp23 == 0
        tmp26 = tl.full([1, 1], 0, tl.int32)
        tmp27 = tmp25 < tmp26
        tmp28 = tl_math.abs(tmp25)
        tmp29 = tmp28.to(tl.float32, bitcast=True)
        tmp30 = -tmp29
        tmp31 = tl.where(tmp27, tmp30, tmp29)
        tmp32 = tl.full([1, 1], float("nan"), tl.float32)
        tmp33 = tl.where(tmp24, tmp32, tmp31)
        tmp34 = tmp21 == tmp33
        tmp35 = tmp34.to(tl.float32)
        tmp36 = tl.broadcast_to(tmp35, [XBLOCK, R0_BLOCK])
        tmp38 = _tmp37 + tmp36
        _tmp37 = tl.where(r0_mask & xmask, tmp38, _tmp37)
    tmp37 = tl.sum(_tmp37, 1)[:, None]
    tmp39 = (ks2).to(tl.int32)
    tmp40 = tmp0 + tmp39
    tmp41 = tmp0 < 0
    tmp42 = tl.where(tmp41, tmp40, tmp0)
    tl.device_assert(((0 <= tmp42) & (tmp42 < (255 + ks1) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp42 < (255 + ks1) // 256")
    tmp44 = tmp37.to(tl.int64)
    tmp45 = tl.full([1, 1], 274877906944, tl.int64)
    tmp46 = tmp44 * tmp45
    tl.store(out_ptr2 + (tmp42 + ks2*x1), tmp46, xmask)
''', device_str='cuda')


triton_red_fused__to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_clamp_div_exp2_floor_divide_full_like_ge_log_lt_masked_fill_mul_nan_to_num_ne_neg_round_rsub_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_7 = async_compile.triton('triton_red_fused__to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_clamp_div_exp2_floor_divide_full_like_ge_log_lt_masked_fill_mul_nan_to_num_ne_neg_round_rsub_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_7', '''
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
    triton_meta={'signature': {'in_ptr0': '*fp32', 'in_ptr1': '*i1', 'in_ptr2': '*i32', 'in_ptr3': '*i64', 'in_ptr4': '*fp32', 'in_ptr5': '*i64', 'in_ptr6': '*i1', 'in_ptr7': '*fp32', 'in_ptr8': '*fp32', 'out_ptr1': '*fp32', 'out_ptr2': '*fp32', 'out_ptr3': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]], (13,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused__to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_clamp_div_exp2_floor_divide_full_like_ge_log_lt_masked_fill_mul_nan_to_num_ne_neg_round_rsub_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_7', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 9, 'num_store': 3, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 82, 'r0_': 8016}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused__to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_clamp_div_exp2_floor_divide_full_like_ge_log_lt_masked_fill_mul_nan_to_num_ne_neg_round_rsub_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_7(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, in_ptr7, in_ptr8, out_ptr1, out_ptr2, out_ptr3, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp1 = tl.load(in_ptr1 + (x0), xmask, eviction_policy='evict_last').to(tl.int1)
    tmp3 = tl.load(in_ptr2 + (49 + 50*x0), xmask, eviction_policy='evict_last')
    _tmp17 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp13 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tmp1 == 0
        tmp4 = tl.full([1, 1], 0, tl.int32)
        tmp5 = tmp3 < tmp4
        tmp6 = tl_math.abs(tmp3)
        tmp7 = tmp6.to(tl.float32, bitcast=True)
        tmp8 = -tmp7
        tmp9 = tl.where(tmp5, tmp8, tmp7)
        tmp10 = tl.full([1, 1], float("nan"), tl.float32)
        tmp11 = tl.where(tmp2, tmp10, tmp9)
        tmp12 = tmp0 >= tmp11
        tmp14 = tl.full([1, 1], 0, tl.int64)
        tmp15 = tl.where(tmp12, tmp13, tmp14)
        tmp16 = tl.broadcast_to(tmp15, [XBLOCK, R0_BLOCK])
        tmp18 = _tmp17 + tmp16
        _tmp17 = tl.where(r0_mask & xmask, tmp18, _tmp17)
    tmp17 = tl.sum(_tmp17, 1)[:, None]
    tmp19 = tl.load(in_ptr4 + (x0), xmask)
    tmp26 = tl.load(in_ptr5 + (x0), xmask)
    tmp44 = tl.load(in_ptr6 + (49 + 50*x0), xmask, eviction_policy='evict_last').to(tl.int1)
    tmp45 = tl.load(in_ptr7 + (49 + 50*x0), xmask, eviction_policy='evict_last')
    tmp71 = tl.load(in_ptr8 + (x0), xmask)
    tmp20 = tl.full([1, 1], 0.0, tl.float32)
    tmp21 = tl.maximum(tmp19, tmp20, tl.PropagateNan.ALL)
    tmp22 = tl.full([1, 1], 1.0, tl.float32)
    tmp23 = tl.minimum(tmp21, tmp22, tl.PropagateNan.ALL)
    tmp24 = tmp22 - tmp23
    tmp25 = tl.maximum(tmp24, tmp20, tl.PropagateNan.ALL)
    tmp27 = tl.full([1, 1], 274877906944, tl.int64)
    tmp28 = tl.full([1, 1], 0, tl.int32)
    tmp29 = tl.full([1, 1], 1, tl.int32)
    tmp30 = tmp27 == tmp28
    tmp31 = tl.where(tmp30, tmp29, tmp27)
    tmp32 = tmp31 < tmp28
    tmp33 = tmp28 - tmp17
    tmp34 = tl.where(tmp32, tmp33, tmp17)
    tmp35 = tmp28 - tmp31
    tmp36 = tl.where(tmp32, tmp35, tmp31)
    tmp37 = tmp34 < tmp28
    tmp38 = ~tmp34
    tmp39 = tl.where(tmp37, tmp38, tmp34)
    tmp40 = tmp39 // tmp36
    tmp41 = ~tmp40
    tmp42 = tl.where(tmp37, tmp41, tmp40)
    tmp43 = tl.where(tmp30, tmp28, tmp42)
    tmp46 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp47 = tmp45 * tmp46
    tmp48 = libdevice.exp2(tmp47)
    tmp49 = tl.where(tmp44, tmp48, tmp20)
    tmp50 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp51 = tmp49 * tmp50
    tmp52 = libdevice.nearbyint(tmp51)
    tmp53 = tmp52.to(tl.int64)
    tmp54 = tmp43 * tmp53
    tmp55 = tmp26 + tmp54
    tmp56 = tmp55.to(tl.float32)
    tmp57 = tl.full([1, 1], 3.637978807091713e-12, tl.float32)
    tmp58 = tmp56 * tmp57
    tmp59 = tl.maximum(tmp58, tmp22, tl.PropagateNan.ALL)
    tmp60 = tmp25 * tmp59
    tmp61 = (2*ks1).to(tl.float32)
    tmp62 = (tmp61).to(tl.float32)
    tmp63 = (tmp60 / tmp62)
    tmp64 = tl_math.log(tmp63)
    tmp65 = tmp23 >= tmp22
    tmp66 = tmp23 * tmp59
    tmp67 = tl.full([1, 1], float("inf"), tl.float32)
    tmp68 = tl.where(tmp65, tmp67, tmp66)
    tmp69 = tl.full([1, 1], 1e-10, tl.float32)
    tmp70 = tl.maximum(tmp68, tmp69, tl.PropagateNan.ALL)
    tmp72 = tl.maximum(tmp71, tmp20, tl.PropagateNan.ALL)
    tmp73 = tl.full([1, 1], 1e-05, tl.float32)
    tmp74 = tmp72 < tmp73
    tmp75 = tmp72 != tmp22
    tmp76 = tmp74 & tmp75
    tmp77 = tl.full([1, 1], False, tl.int1)
    tmp78 = tmp77 | tmp76
    tmp79 = tmp78 == 0
    tmp80 = tmp23 != tmp22
    tmp81 = tmp79 & tmp80
    tmp82 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp83 = tl.where(tmp81, tmp67, tmp82)
    tmp84 = tmp83 != tmp82
    tmp85 = tl.where(tmp84, tmp70, tmp67)
    tmp86 = tmp85 == tmp67
    tmp87 = tmp85 == tmp82
    tmp88 = libdevice.isnan(tmp85).to(tl.int1)
    tmp89 = tl.where(tmp88, tmp20, tmp85)
    tmp90 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp91 = tl.where(tmp87, tmp90, tmp89)
    tmp92 = tl.where(tmp86, tmp20, tmp91)
    tmp93 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp94 = tl.minimum(tmp92, tmp93, tl.PropagateNan.ALL)
    tl.store(out_ptr1 + (x0), tmp64, xmask)
    tl.store(out_ptr2 + (x0), tmp70, xmask)
    tl.store(out_ptr3 + (x0), tmp94, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_as_strided_bitwise_and_bitwise_not_bitwise_or_ceil_clamp_full_like_ge_lt_mul_ne_neg_scalar_tensor_sum_unsqueeze_view_where_zeros_like_8 = async_compile.triton('triton_per_fused__to_copy_abs_as_strided_bitwise_and_bitwise_not_bitwise_or_ceil_clamp_full_like_ge_lt_mul_ne_neg_scalar_tensor_sum_unsqueeze_view_where_zeros_like_8', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 256, 'r0_': 64},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i32', 'in_ptr1': '*i64', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'out_ptr1': '*i1', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_as_strided_bitwise_and_bitwise_not_bitwise_or_ceil_clamp_full_like_ge_lt_mul_ne_neg_scalar_tensor_sum_unsqueeze_view_where_zeros_like_8', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 1200, 'r0_': 2400}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_as_strided_bitwise_and_bitwise_not_bitwise_or_ceil_clamp_full_like_ge_lt_mul_ne_neg_scalar_tensor_sum_unsqueeze_view_where_zeros_like_8(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 50
    R0_BLOCK: tl.constexpr = 64
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = r0_index < r0_numel
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x1 = xindex // 50
    x3 = xindex
    tmp0 = tl.load(in_ptr0 + (r0_2 + 50*x1), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
    tmp7 = tl.load(in_ptr0 + (x3), xmask, eviction_policy='evict_last')
    tmp14 = tl.load(in_ptr1 + (r0_2 + 50*x1), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
    tmp21 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp32 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp41 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp44 = tl.load(in_ptr5 + (x1), xmask, eviction_policy='evict_last')
    tmp1 = tl.full([1, 1], 0, tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl_math.abs(tmp0)
    tmp4 = tmp3.to(tl.float32, bitcast=True)
    tmp5 = -tmp4
    tmp6 = tl.where(tmp2, tmp5, tmp4)
    tmp8 = tmp7 < tmp1
    tmp9 = tl_math.abs(tmp7)
    tmp10 = tmp9.to(tl.float32, bitcast=True)
    tmp11 = -tmp10
    tmp12 = tl.where(tmp8, tmp11, tmp10)
    tmp13 = tmp6 >= tmp12
    tmp15 = tl.full([1, 1], 0, tl.int64)
    tmp16 = tl.where(tmp13, tmp14, tmp15)
    tmp17 = tl.broadcast_to(tmp16, [XBLOCK, R0_BLOCK])
    tmp19 = tl.where(r0_mask & xmask, tmp17, 0)
    tmp20 = tl.sum(tmp19, 1)[:, None].to(tl.int64)
    tmp22 = tl.full([1, 1], 0.0, tl.float32)
    tmp23 = tl.maximum(tmp21, tmp22, tl.PropagateNan.ALL)
    tmp24 = tl.full([1, 1], 1e-05, tl.float32)
    tmp25 = tmp23 < tmp24
    tmp26 = tl.full([1, 1], 1.0, tl.float32)
    tmp27 = tmp23 != tmp26
    tmp28 = tmp25 & tmp27
    tmp29 = tl.full([1, 1], False, tl.int1)
    tmp30 = tmp29 | tmp28
    tmp31 = tmp30 == 0
    tmp33 = tl.maximum(tmp32, tmp22, tl.PropagateNan.ALL)
    tmp34 = tl.minimum(tmp33, tmp26, tl.PropagateNan.ALL)
    tmp35 = tmp34 != tmp26
    tmp36 = tmp31 & tmp35
    tmp37 = tl.full([1, 1], float("inf"), tl.float32)
    tmp38 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp39 = tl.where(tmp36, tmp37, tmp38)
    tmp40 = tmp39 != tmp38
    tmp42 = tl.where(tmp40, tmp41, tmp37)
    tmp43 = tmp42 < tmp37
    tmp45 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp46 = tmp44 * tmp45
    tmp47 = libdevice.ceil(tmp46)
    tmp48 = tmp47.to(tl.int64)
    tmp49 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp50 = tl.where(tmp43, tmp48, tmp49)
    tmp51 = tmp20 >= tmp50
    tl.store(out_ptr1 + (x3), tmp51, xmask)
''', device_str='cuda')


triton_per_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_isnan_lt_masked_fill_maximum_minimum_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_9 = async_compile.triton('triton_per_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_isnan_lt_masked_fill_maximum_minimum_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_9', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 64},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*fp32', 'in_out_ptr1': '*fp32', 'in_ptr0': '*i1', 'in_ptr1': '*i32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_isnan_lt_masked_fill_maximum_minimum_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_9', 'mutated_arg_names': ['in_out_ptr0', 'in_out_ptr1'], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 56, 'r0_': 1000}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_isnan_lt_masked_fill_maximum_minimum_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_9(in_out_ptr0, in_out_ptr1, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 50
    R0_BLOCK: tl.constexpr = 64
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = r0_index < r0_numel
    roffset = r0_offset
    rindex = r0_index
    r0_1 = r0_index
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (r0_1 + 50*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
    tmp1 = tl.load(in_ptr1 + (r0_1 + 50*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
    tmp14 = tl.load(in_ptr2 + (x0), xmask)
    tmp15 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp16 = tl.load(in_ptr3 + (x0), xmask)
    tmp56 = tl.load(in_ptr4 + (x0), xmask)
    tmp65 = tl.load(in_out_ptr1 + (x0), xmask)
    tmp2 = tl.full([1, 1], 0, tl.int32)
    tmp3 = tmp1 < tmp2
    tmp4 = tl_math.abs(tmp1)
    tmp5 = tmp4.to(tl.float32, bitcast=True)
    tmp6 = -tmp5
    tmp7 = tl.where(tmp3, tmp6, tmp5)
    tmp8 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp9 = tl.where(tmp0, tmp7, tmp8)
    tmp10 = tl.broadcast_to(tmp9, [XBLOCK, R0_BLOCK])
    tmp12 = tl.where(r0_mask & xmask, tmp10, float("-inf"))
    tmp13 = triton_helpers.max2(tmp12, 1)[:, None].to(tl.float32)
    tmp17 = tl.full([1, 1], 0.0, tl.float32)
    tmp18 = tl.maximum(tmp16, tmp17, tl.PropagateNan.ALL)
    tmp19 = tl.full([1, 1], 1e-05, tl.float32)
    tmp20 = tmp18 < tmp19
    tmp21 = tl.full([1, 1], 1.0, tl.float32)
    tmp22 = tmp18 != tmp21
    tmp23 = tmp20 & tmp22
    tmp24 = tl.full([1, 1], False, tl.int1)
    tmp25 = tmp24 | tmp23
    tmp26 = tmp25 == 0
    tmp27 = tmp26 & tmp22
    tmp28 = tl.where(tmp27, tmp18, tmp21)
    tmp29 = (tmp21 / tmp28)
    tmp30 = tl.full([1, 1], 1e-30, tl.float32)
    tmp31 = tl.maximum(tmp29, tmp30, tl.PropagateNan.ALL)
    tmp32 = tl.full([1, 1], 1e+30, tl.float32)
    tmp33 = tl.minimum(tmp31, tmp32, tl.PropagateNan.ALL)
    tmp34 = (tmp15 / tmp33)
    tmp35 = tmp14 + tmp34
    tmp36 = tmp35.to(tl.int32, bitcast=True)
    tmp37 = tl.full([1, 1], 2147483647, tl.int32)
    tmp38 = tmp36 & tmp37
    tmp39 = tl.full([1, 1], 31, tl.int32)
    tmp40 = tmp36 >> tmp39
    tmp41 = tmp38 ^ tmp40
    tmp42 = tmp41 - tmp40
    tmp43 = tl.full([1, 1], 1, tl.int32)
    tmp44 = tmp42 + tmp43
    tmp45 = tmp35 - tmp14
    tmp46 = tmp45 < tmp34
    tmp47 = tmp44 < tmp2
    tmp48 = tl_math.abs(tmp44)
    tmp49 = tmp48.to(tl.float32, bitcast=True)
    tmp50 = -tmp49
    tmp51 = tl.where(tmp47, tmp50, tmp49)
    tmp52 = tl.where(tmp46, tmp51, tmp35)
    tmp53 = tmp34 == tmp8
    tmp54 = tl.where(tmp53, tmp34, tmp52)
    tmp55 = tl.minimum(tmp54, tmp14, tl.PropagateNan.ALL)
    tmp57 = tl.maximum(tmp56, tmp17, tl.PropagateNan.ALL)
    tmp58 = tl.minimum(tmp57, tmp21, tl.PropagateNan.ALL)
    tmp59 = tmp58 != tmp21
    tmp60 = tmp26 & tmp59
    tmp61 = tl.full([1, 1], float("inf"), tl.float32)
    tmp62 = tl.where(tmp60, tmp61, tmp8)
    tmp63 = tl.minimum(tmp55, tmp62, tl.PropagateNan.ALL)
    tmp64 = libdevice.isnan(tmp58).to(tl.int1)
    tmp66 = tl.full([1, 1], float("nan"), tl.float32)
    tmp67 = tl.where(tmp64, tmp66, tmp65)
    tmp68 = tmp62 != tmp8
    tmp69 = tl.where(tmp68, tmp63, tmp8)
    tmp70 = tl.maximum(tmp67, tmp69, tl.PropagateNan.ALL)
    tmp71 = tl.minimum(tmp13, tmp14, tl.PropagateNan.ALL)
    tmp72 = tl.minimum(tmp71, tmp62, tl.PropagateNan.ALL)
    tmp73 = tl.where(tmp68, tmp72, tmp8)
    tmp74 = tl.maximum(tmp70, tmp73, tl.PropagateNan.ALL)
    tl.store(in_out_ptr1 + (x0), tmp74, xmask)
''', device_str='cuda')


triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_select_unsqueeze_10 = async_compile.triton('triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_select_unsqueeze_10', '''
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
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_select_unsqueeze_10', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 1, 'num_store': 1, 'num_reduction': 0, 'autotune_hints': set(), 'tiling_scores': {'x': 48}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False},
    min_elem_per_thread=0
)
@triton.jit
def triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_select_unsqueeze_10(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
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


triton_poi_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_exp2_ge_log_log1p_lt_mul_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_11 = async_compile.triton('triton_poi_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_exp2_ge_log_log1p_lt_mul_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_11', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.pointwise(
    size_hints={'x': 2048},
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*i64', 'out_ptr1': '*fp32', 'out_ptr2': '*fp32', 'ks0': 'i64', 'xnumel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_poi_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_exp2_ge_log_log1p_lt_mul_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_11', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 6, 'num_store': 2, 'num_reduction': 0, 'autotune_hints': set(), 'tiling_scores': {'x': 56192}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False},
    min_elem_per_thread=0
)
@triton.jit
def triton_poi_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_exp2_ge_log_log1p_lt_mul_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_11(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr1, out_ptr2, ks0, xnumel, XBLOCK : tl.constexpr):
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:]
    xmask = xindex < xnumel
    x1 = xindex // ks0
    x0 = (xindex % ks0)
    x2 = xindex
    tmp0 = tl.load(in_ptr0 + (x1), xmask, eviction_policy='evict_last')
    tmp33 = tl.load(in_ptr1 + (x2), xmask, eviction_policy='evict_last')
    tmp34 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp37 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp76 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp86 = tl.load(in_ptr5 + (x2), xmask, eviction_policy='evict_last')
    tmp1 = tl.full([1], 27, tl.int64)
    tmp2 = tmp0 >> tmp1
    tmp3 = tl.full([1], 137438953471, tl.int64)
    tmp4 = tmp2 & tmp3
    tmp5 = tmp0 ^ tmp4
    tmp6 = tl.full([1], -7723592293110705685, tl.int64)
    tmp7 = tmp5 * tmp6
    tmp8 = tl.full([1], 31, tl.int64)
    tmp9 = tmp7 >> tmp8
    tmp10 = tl.full([1], 8589934591, tl.int64)
    tmp11 = tmp9 & tmp10
    tmp12 = tmp7 ^ tmp11
    tmp13 = tl.full([1], 0, tl.int64)
    tmp14 = tmp12 ^ tmp13
    tmp15 = (x0).to(tl.int64)
    tmp16 = (tmp15).to(tl.int64)
    tmp17 = tmp14 ^ tmp16
    tmp18 = tl.full([1], 1, tl.int64)
    tmp19 = tmp17 + tmp18
    tmp20 = tl.full([1], -7046029254386353131, tl.int64)
    tmp21 = tmp19 * tmp20
    tmp22 = tl.full([1], 30, tl.int64)
    tmp23 = tmp21 >> tmp22
    tmp24 = tl.full([1], 17179869183, tl.int64)
    tmp25 = tmp23 & tmp24
    tmp26 = tmp21 ^ tmp25
    tmp27 = tl.full([1], -4658895280553007687, tl.int64)
    tmp28 = tmp26 * tmp27
    tmp29 = tmp28 >> tmp1
    tmp30 = tmp29 & tmp3
    tmp31 = tmp28 ^ tmp30
    tmp32 = tmp31 * tmp6
    tmp35 = tmp33 == tmp34
    tmp36 = tmp33 - tmp34
    tmp38 = tl.full([1], 0.0, tl.float32)
    tmp39 = tl.maximum(tmp37, tmp38, tl.PropagateNan.ALL)
    tmp40 = tl.full([1], 1e-05, tl.float32)
    tmp41 = tmp39 < tmp40
    tmp42 = tl.full([1], 1.0, tl.float32)
    tmp43 = tmp39 != tmp42
    tmp44 = tmp41 & tmp43
    tmp45 = tl.full([1], False, tl.int1)
    tmp46 = tmp45 | tmp44
    tmp47 = tmp46 == 0
    tmp48 = tmp47 & tmp43
    tmp49 = tl.where(tmp48, tmp39, tmp42)
    tmp50 = (tmp42 / tmp49)
    tmp51 = tl.full([1], 1e-30, tl.float32)
    tmp52 = tl.maximum(tmp50, tmp51, tl.PropagateNan.ALL)
    tmp53 = tl.full([1], 1e+30, tl.float32)
    tmp54 = tl.minimum(tmp52, tmp53, tl.PropagateNan.ALL)
    tmp55 = tmp36 * tmp54
    tmp56 = tl.where(tmp35, tmp38, tmp55)
    tmp57 = tmp32 >> tmp8
    tmp58 = tmp57 & tmp10
    tmp59 = tmp32 ^ tmp58
    tmp60 = tmp59 >> tmp18
    tmp61 = tl.full([1], 9223372036854775807, tl.int64)
    tmp62 = tmp60 & tmp61
    tmp63 = tmp62.to(tl.float32)
    tmp64 = tl.full([1], 0.5, tl.float32)
    tmp65 = tmp63 + tmp64
    tmp66 = tl.full([1], 1.0842021724855044e-19, tl.float32)
    tmp67 = tmp65 * tmp66
    tmp68 = tl.full([1], 0.9999999403953552, tl.float32)
    tmp69 = tl.minimum(tmp67, tmp68, tl.PropagateNan.ALL)
    tmp70 = -tmp69
    tmp71 = libdevice.log1p(tmp70)
    tmp72 = -tmp71
    tmp73 = tl_math.log(tmp72)
    tmp74 = -tmp73
    tmp75 = tmp56 + tmp74
    tmp77 = tmp33 >= tmp76
    tmp78 = tmp33 == tmp33
    tmp79 = tl.where((libdevice.isnan(tmp33).to(tl.int1) | libdevice.isinf(tmp33).to(tl.int1)), tmp33 * 0.0, 0.0)
    tmp80 = tmp79 * tmp54
    tmp81 = tl.where(tmp78, tmp38, tmp80)
    tmp82 = tl.full([1], 1.4426950408889634, tl.float32)
    tmp83 = tmp81 * tmp82
    tmp84 = libdevice.exp2(tmp83)
    tmp85 = tl.where(tmp77, tmp84, tmp38)
    tmp87 = tmp86.to(tl.float32)
    tmp88 = tmp85 * tmp87
    tl.store(out_ptr1 + (x2), tmp75, xmask)
    tl.store(out_ptr2 + (x2), tmp88, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_arange_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_expand_gather_ge_index_index_put_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unfold_unsqueeze_where_zeros_like_12 = async_compile.triton('triton_per_fused__to_copy_arange_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_expand_gather_ge_index_index_put_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unfold_unsqueeze_where_zeros_like_12', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 256, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr1': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'ks2': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_arange_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_expand_gather_ge_index_index_put_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unfold_unsqueeze_where_zeros_like_12', 'mutated_arg_names': ['out_ptr1'], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 3, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 1600, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_arange_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_expand_gather_ge_index_index_put_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unfold_unsqueeze_where_zeros_like_12(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr1, ks0, ks1, ks2, xnumel, r0_numel, XBLOCK : tl.constexpr):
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
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    r0_2 = r0_index
    x3 = xindex
    tmp0 = tl.load(in_ptr0 + (x0 + x1*((1) * ((1) >= (ks0)) + (ks0) * ((ks0) > (1)))), xmask, eviction_policy='evict_last')
    tmp25 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp44 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp1 = tl.full([1, 1], 256, tl.int64)
    tmp2 = tmp0 * tmp1
    tmp3 = ((-256) + ks1).to(tl.int64)
    tmp4 = (tmp3).to(tl.int64)
    tmp5 = tl.minimum(tmp2, tmp4, tl.PropagateNan.ALL)
    tmp6 = tmp2 - tmp5
    tmp7 = tmp6.to(tl.float32)
    tmp8 = (r0_2).to(tl.float32)
    tmp9 = (tmp8).to(tl.float32)
    tmp10 = tmp9 < tmp7
    tmp11 = ((-256) + ks1).to(tl.int32)
    tmp12 = tl.minimum(tmp2, tmp11, tl.PropagateNan.ALL)
    tmp13 = ((-255) + ks1).to(tl.int32)
    tmp14 = tmp12 + tmp13
    tmp15 = tmp12 < 0
    tmp16 = tl.where(tmp15, tmp14, tmp12)
    tl.device_assert(((0 <= tmp16) & (tmp16 < (-255) + ks1)) | ~(xmask), "index out of bounds: 0 <= tmp16 < (-255) + ks1")
    tmp18 = tl.load(in_ptr1 + (r0_2 + tmp16 + ks1*x1), xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
    tmp19 = tmp18.to(tl.float32)
    tmp20 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp21 = tl.where(tmp10, tmp20, tmp19)
    tl.device_assert(((0 <= tmp0) & (tmp0 < (255 + ks1) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp0 < (255 + ks1) // 256")
    tmp23 = tl.load(in_ptr2 + (tmp0 + ks2*x1), xmask, eviction_policy='evict_last')
    tmp24 = tmp21 - tmp23
    tmp26 = tl.full([1, 1], 0.0, tl.float32)
    tmp27 = tl.maximum(tmp25, tmp26, tl.PropagateNan.ALL)
    tmp28 = tl.full([1, 1], 1e-05, tl.float32)
    tmp29 = tmp27 < tmp28
    tmp30 = tl.full([1, 1], 1.0, tl.float32)
    tmp31 = tmp27 != tmp30
    tmp32 = tmp29 & tmp31
    tmp33 = tl.full([1, 1], False, tl.int1)
    tmp34 = tmp33 | tmp32
    tmp35 = tmp34 == 0
    tmp36 = tmp35 & tmp31
    tmp37 = tl.where(tmp36, tmp27, tmp30)
    tmp38 = (tmp30 / tmp37)
    tmp39 = tl.full([1, 1], 1e-30, tl.float32)
    tmp40 = tl.maximum(tmp38, tmp39, tl.PropagateNan.ALL)
    tmp41 = tl.full([1, 1], 1e+30, tl.float32)
    tmp42 = tl.minimum(tmp40, tmp41, tl.PropagateNan.ALL)
    tmp43 = tmp24 * tmp42
    tmp45 = tmp21 >= tmp44
    tmp46 = tmp21 == tmp23
    tmp47 = tl.where(tmp46, tmp26, tmp43)
    tmp48 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp49 = tmp47 * tmp48
    tmp50 = libdevice.exp2(tmp49)
    tmp51 = tl.where(tmp45, tmp50, tmp26)
    tmp52 = tl.broadcast_to(tmp51, [XBLOCK, R0_BLOCK])
    tmp54 = tl.where(xmask, tmp52, 0)
    tmp55 = tl.sum(tmp54, 1)[:, None].to(tl.float32)
    tmp56 = (ks2).to(tl.int32)
    tmp57 = tmp0 + tmp56
    tmp58 = tmp0 < 0
    tmp59 = tl.where(tmp58, tmp57, tmp0)
    tl.device_assert(((0 <= tmp59) & (tmp59 < (255 + ks1) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp59 < (255 + ks1) // 256")
    tl.store(out_ptr1 + (tmp59 + ks2*x1), tmp55, xmask)
''', device_str='cuda')


triton_red_fused_add_amax_argmax_bitwise_and_bitwise_or_clamp_ge_gt_log_lt_masked_fill_ne_scalar_tensor_sub_unsqueeze_where_zeros_like_13 = async_compile.triton('triton_red_fused_add_amax_argmax_bitwise_and_bitwise_or_clamp_ge_gt_log_lt_masked_fill_ne_scalar_tensor_sub_unsqueeze_where_zeros_like_13', '''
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
    triton_meta={'signature': {'in_ptr0': '*fp32', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr1': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused_add_amax_argmax_bitwise_and_bitwise_or_clamp_ge_gt_log_lt_masked_fill_ne_scalar_tensor_sub_unsqueeze_where_zeros_like_13', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 2, 'autotune_hints': set(), 'tiling_scores': {'x': 48, 'r0_': 16032}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused_add_amax_argmax_bitwise_and_bitwise_or_clamp_ge_gt_log_lt_masked_fill_ne_scalar_tensor_sub_unsqueeze_where_zeros_like_13(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr1, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp1 = tl.load(in_ptr1 + (x0), xmask, eviction_policy='evict_last')
    _tmp7 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tmp3 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tmp2 = tmp0 >= tmp1
        tmp4 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp5 = tl.where(tmp2, tmp3, tmp4)
        tmp6 = tl.broadcast_to(tmp5, [XBLOCK, R0_BLOCK])
        tmp8 = tl.maximum(_tmp7, tmp6, tl.PropagateNan.ALL)
        _tmp7 = tl.where(r0_mask & xmask, tmp8, _tmp7)
    tmp7 = triton_helpers.max2(_tmp7, 1)[:, None]
    tmp9 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    _tmp35 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    _tmp35_index = tl.full([XBLOCK, R0_BLOCK], 2147483647, tl.int32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp19 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp21 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp29 = tl.load(in_ptr4 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp10 = tl.full([1, 1], 0.0, tl.float32)
        tmp11 = tl.maximum(tmp9, tmp10, tl.PropagateNan.ALL)
        tmp12 = tl.full([1, 1], 1e-05, tl.float32)
        tmp13 = tmp11 < tmp12
        tmp14 = tl.full([1, 1], 1.0, tl.float32)
        tmp15 = tmp11 != tmp14
        tmp16 = tmp13 & tmp15
        tmp17 = tl.full([1, 1], False, tl.int1)
        tmp18 = tmp17 | tmp16
        tmp20 = tmp19 >= tmp1
        tmp22 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp23 = tl.where(tmp20, tmp21, tmp22)
        tmp24 = tl.full([1, 1], 5.6, tl.float32)
        tmp25 = tmp7 - tmp24
        tmp26 = tl.full([1, 1], float("inf"), tl.float32)
        tmp27 = tl.where(tmp18, tmp26, tmp25)
        tmp28 = tmp23 > tmp27
        tmp30 = tl.where(tmp28, tmp29, tmp10)
        tmp31 = tl_math.log(tmp30)
        tmp32 = tmp23 + tmp31
        tmp33 = tl.where(tmp18, tmp19, tmp32)
        tmp34 = tl.broadcast_to(tmp33, [XBLOCK, R0_BLOCK])
        _tmp35_next, _tmp35_index_next = triton_helpers.maximum_with_index(
            _tmp35, _tmp35_index, tmp34, rindex
        )
        _tmp35 = tl.where(r0_mask & xmask, _tmp35_next, _tmp35)
        _tmp35_index = tl.where(r0_mask & xmask, _tmp35_index_next, _tmp35_index)
    tmp35_val, tmp35_idx = triton_helpers.max_with_index(_tmp35, _tmp35_index, 1)
    tmp35 = tmp35_idx[:, None]
    tl.store(out_ptr1 + (x0), tmp35, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_14 = async_compile.triton('triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_14', '''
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
    triton_meta={'signature': {'in_out_ptr2': '*i64', 'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'out_ptr1': '*i1', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_14', 'mutated_arg_names': ['in_out_ptr2'], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 8, 'num_store': 2, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 92, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_14(in_out_ptr2, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr1, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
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
    tmp55 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    tmp101 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    tmp109 = tl.load(in_ptr5 + (x0), xmask)
    tmp110 = tl.load(in_ptr4 + (x0), xmask)
    tmp112 = tl.load(in_ptr3 + (x0), xmask)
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
    tl.device_assert(((0 <= tmp15) & (tmp15 < (255 + ks0) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp15 < (255 + ks0) // 256")
    tmp53 = tl.load(in_ptr2 + (tmp15 + ks1*x0), xmask, eviction_policy='evict_last')
    tmp54 = tmp51 - tmp53
    tmp56 = tl.full([1, 1], 0.0, tl.float32)
    tmp57 = tl.maximum(tmp55, tmp56, tl.PropagateNan.ALL)
    tmp58 = tl.full([1, 1], 1e-05, tl.float32)
    tmp59 = tmp57 < tmp58
    tmp60 = tl.full([1, 1], 1.0, tl.float32)
    tmp61 = tmp57 != tmp60
    tmp62 = tmp59 & tmp61
    tmp63 = tl.full([1, 1], False, tl.int1)
    tmp64 = tmp63 | tmp62
    tmp65 = tmp64 == 0
    tmp66 = tmp65 & tmp61
    tmp67 = tl.where(tmp66, tmp57, tmp60)
    tmp68 = (tmp60 / tmp67)
    tmp69 = tl.full([1, 1], 1e-30, tl.float32)
    tmp70 = tl.maximum(tmp68, tmp69, tl.PropagateNan.ALL)
    tmp71 = tl.full([1, 1], 1e+30, tl.float32)
    tmp72 = tl.minimum(tmp70, tmp71, tl.PropagateNan.ALL)
    tmp73 = tmp54 * tmp72
    tmp74 = tmp51 == tmp53
    tmp75 = tl.where(tmp74, tmp56, tmp73)
    tmp76 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp77 = tmp35 * tmp76
    tmp78 = tmp77 >> tmp1
    tmp79 = tmp78 & tmp3
    tmp80 = tmp77 ^ tmp79
    tmp81 = tmp80 * tmp6
    tmp82 = tmp81 >> tmp8
    tmp83 = tmp82 & tmp10
    tmp84 = tmp81 ^ tmp83
    tmp85 = tmp84 >> tmp27
    tmp86 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp87 = tmp85 & tmp86
    tmp88 = tmp87.to(tl.float32)
    tmp89 = tl.full([1, 1], 0.5, tl.float32)
    tmp90 = tmp88 + tmp89
    tmp91 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp92 = tmp90 * tmp91
    tmp93 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp94 = tl.minimum(tmp92, tmp93, tl.PropagateNan.ALL)
    tmp95 = -tmp94
    tmp96 = libdevice.log1p(tmp95)
    tmp97 = -tmp96
    tmp98 = tl_math.log(tmp97)
    tmp99 = -tmp98
    tmp100 = tmp75 + tmp99
    tmp102 = tmp51 >= tmp101
    tmp103 = tl.where(tmp102, tmp100, tmp50)
    tmp104 = tl.where(tmp64, tmp51, tmp103)
    tmp105 = tl.broadcast_to(tmp104, [XBLOCK, R0_BLOCK])
    tmp107 = tl.where(xmask, tmp105, float("-inf"))
    tmp108 = tl.broadcast_to(rindex, tmp107.shape)
    tmp106_val, tmp106_idx = triton_helpers.max_with_index(tmp107, tmp108, 1)
    tmp106 = tmp106_idx[:, None]
    tmp111 = tmp109 >= tmp110
    tmp113 = tl.maximum(tmp112, tmp56, tl.PropagateNan.ALL)
    tmp114 = tmp113 < tmp58
    tmp115 = tmp113 != tmp60
    tmp116 = tmp114 & tmp115
    tmp117 = tmp63 | tmp116
    tmp118 = tmp117 == 0
    tmp119 = tmp118 & tmp115
    tmp120 = tl.where(tmp119, tmp113, tmp60)
    tmp121 = (tmp60 / tmp120)
    tmp122 = tl.maximum(tmp121, tmp69, tl.PropagateNan.ALL)
    tmp123 = tl.minimum(tmp122, tmp71, tl.PropagateNan.ALL)
    tmp124 = tmp123 > tmp56
    tmp125 = tmp111 & tmp124
    tmp127 = tmp126 * tmp16
    tmp128 = tl.minimum(tmp127, tmp19, tl.PropagateNan.ALL)
    tmp129 = tmp128 + tmp24
    tmp130 = tmp129 + tmp24
    tmp131 = tmp130 + tmp106
    tmp132 = tl.where(tmp125, tmp131, tmp24)
    tl.store(in_out_ptr2 + (x0), tmp132, xmask)
    tl.store(out_ptr1 + (x0), tmp125, xmask)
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
        arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1 = args
        args.clear()
        s0 = arg0_1
        s5 = s0
        s3 = s0
        s1 = s0
        s2 = s0
        s4 = arg5_1
        assert_size_stride(arg6_1, (s0, s4), (s4, 1), 'input')
        with torch.cuda._DeviceGuard(0):
            torch.cuda.set_device(0)
            arg6_1 = copy_if_misaligned(arg6_1)
            ps0 = (255 + s4) // 256
            buf0 = empty_strided_cuda((s0, (255 + s4) // 256), ((255 + s4) // 256, 1), torch.float32)
            buf23 = empty_strided_cuda((s0, (255 + s4) // 256), ((255 + s4) // 256, 1), torch.int64)
            buf45 = empty_strided_cuda((s0, (255 + s4) // 256), ((255 + s4) // 256, 1), torch.int64)
            buf1 = empty_strided_cuda((s0, (255 + s4) // 256), ((255 + s4) // 256, 1), torch.int32)
            triton_per_fused___rshift____to_copy_amax_bitwise_and_bitwise_xor_constant_pad_nd_eq_sub_sum_unsqueeze_view_0_xnumel = s0*((255 + s4) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_amax_bitwise_and_bitwise_xor_constant_pad_nd_eq_sub_sum_unsqueeze_view_0.run(arg6_1, buf0, buf23, buf45, buf1, ps0, s4, triton_per_fused___rshift____to_copy_amax_bitwise_and_bitwise_xor_constant_pad_nd_eq_sub_sum_unsqueeze_view_0_xnumel, 256, stream=raw_stream0)
            buf2 = torch.ops.aten.topk.default(buf1, min(50, (255 + s4) // 256), -1, True, False)
            del buf1
            buf4 = buf2[1]
            assert_tensor_metadata(buf4, (s0, min(50, (255 + s4) // 256)), (max(1, min(50, (255 + s4) // 256)), 1), torch.int64, 'torch.ops.aten.topk.default')
            assert_alignment(buf4, 16, 'torch.ops.aten.topk.default')
            del buf2
            ps1 = min(50, (255 + s4) // 256)
            buf6 = empty_strided_cuda((s0, 16*min(50, (255 + s4) // 256)), (16*min(50, (255 + s4) // 256), 1), torch.int32)
            triton_per_fused___rshift____to_copy_amax_arange_bitwise_and_bitwise_xor_clamp_index_lt_masked_fill_mul_sub_transpose_unfold_unsqueeze_view_1_ynumel = s0*min(50, (255 + s4) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_amax_arange_bitwise_and_bitwise_xor_clamp_index_lt_masked_fill_mul_sub_transpose_unfold_unsqueeze_view_1.run(buf4, arg6_1, buf6, ps1, ps0, s4, triton_per_fused___rshift____to_copy_amax_arange_bitwise_and_bitwise_xor_clamp_index_lt_masked_fill_mul_sub_transpose_unfold_unsqueeze_view_1_ynumel, 16, 16, stream=raw_stream0)
            buf7 = torch.ops.aten.topk.default(buf6, min(50, 16*min(50, (255 + s4) // 256)), -1, True, False)
            del buf6
            buf9 = buf7[1]
            assert_tensor_metadata(buf9, (s0, min(50, 16*min(50, (255 + s4) // 256))), (max(1, min(50, 16*min(50, (255 + s4) // 256))), 1), torch.int64, 'torch.ops.aten.topk.default')
            assert_alignment(buf9, 16, 'torch.ops.aten.topk.default')
            del buf7
            ps2 = 16*min(50, 16*min(50, (255 + s4) // 256))
            buf10 = empty_strided_cuda((s0, 16*min(50, 16*min(50, (255 + s4) // 256))), (16*min(50, 16*min(50, (255 + s4) // 256)), 1), torch.int32)
            triton_poi_fused___rshift____to_copy_arange_bitwise_and_bitwise_xor_clamp_floor_divide_index_lt_masked_fill_mul_remainder_sub_transpose_unfold_unsqueeze_view_2_xnumel = 16*s0*min(50, 16*min(50, (255 + s4) // 256))
            raw_stream0 = get_raw_stream(0)
            triton_poi_fused___rshift____to_copy_arange_bitwise_and_bitwise_xor_clamp_floor_divide_index_lt_masked_fill_mul_remainder_sub_transpose_unfold_unsqueeze_view_2.run(buf9, buf4, arg6_1, buf10, ps2, ps1, s4, triton_poi_fused___rshift____to_copy_arange_bitwise_and_bitwise_xor_clamp_floor_divide_index_lt_masked_fill_mul_remainder_sub_transpose_unfold_unsqueeze_view_2_xnumel, stream=raw_stream0)
            del buf9
            buf11 = torch.ops.aten.topk.default(buf10, 50, -1, True, True)
            del buf10
            buf12 = buf11[0]
            assert_tensor_metadata(buf12, (s0, 50), (50, 1), torch.int32, 'torch.ops.aten.topk.default')
            assert_alignment(buf12, 16, 'torch.ops.aten.topk.default')
            del buf11
            assert_size_stride_grouped((arg1_1, arg3_1), ((s0, ), (s0, )), ((1, ), (1, )), 'input')
            arg1_1 = copy_if_misaligned(arg1_1)
            arg3_1 = copy_if_misaligned(arg3_1)
            buf15 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_amax_arange_bitwise_and_bitwise_not_bitwise_or_clamp_full_like_ge_gt_lt_masked_fill_ne_neg_scalar_tensor_unsqueeze_view_where_zeros_like_3.run(arg1_1, arg3_1, buf12, buf15, s4, s0, 50, stream=raw_stream0)
            assert_size_stride(arg4_1, (s0, ), (1, ), 'input')
            arg4_1 = copy_if_misaligned(arg4_1)
            buf16 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf17 = buf15; del buf15  # reuse
            buf18 = empty_strided_cuda((s0, 1), (1, s0), torch.bool)
            buf22 = empty_strided_cuda((s0, 1), (1, s0), torch.bool)
            buf26 = buf23; del buf23  # reuse
            triton_red_fused__to_copy_abs_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_full_like_ge_gt_isnan_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_4_r0_numel = (255 + s4) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused__to_copy_abs_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_full_like_ge_gt_isnan_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_4.run(buf17, buf26, buf0, arg3_1, arg1_1, arg4_1, buf12, buf16, buf18, buf22, ps0, s0, triton_red_fused__to_copy_abs_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_full_like_ge_gt_isnan_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_4_r0_numel, stream=raw_stream0)
            del arg3_1
            buf19 = empty_strided_cuda((s0, 50), (50, 1), torch.bool)
            buf20 = empty_strided_cuda((s0, 50), (50, 1), torch.float32)
            buf34 = empty_strided_cuda((s0, 50), (50, 1), torch.int64)
            buf21 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_neg_ones_like_round_scalar_tensor_slice_sub_sum_unsqueeze_view_where_zeros_like_5.run(buf12, buf18, arg1_1, arg4_1, buf17, buf16, buf19, buf20, buf34, buf21, s0, 50, stream=raw_stream0)
            del buf18
            triton_red_fused__to_copy_abs_arange_bitwise_not_clamp_eq_expand_gather_index_index_put_lt_masked_fill_mul_neg_slice_sub_sum_unfold_unsqueeze_view_where_6_xnumel = s0*min(50, (255 + s4) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_red_fused__to_copy_abs_arange_bitwise_not_clamp_eq_expand_gather_index_index_put_lt_masked_fill_mul_neg_slice_sub_sum_unfold_unsqueeze_view_where_6.run(buf4, arg6_1, buf22, buf12, buf26, ps1, s4, ps0, triton_red_fused__to_copy_abs_arange_bitwise_not_clamp_eq_expand_gather_index_index_put_lt_masked_fill_mul_neg_slice_sub_sum_unfold_unsqueeze_view_where_6_xnumel, 256, stream=raw_stream0)
            buf29 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf36 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf37 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            triton_red_fused__to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_clamp_div_exp2_floor_divide_full_like_ge_log_lt_masked_fill_mul_nan_to_num_ne_neg_round_rsub_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_7_r0_numel = (255 + s4) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused__to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_clamp_div_exp2_floor_divide_full_like_ge_log_lt_masked_fill_mul_nan_to_num_ne_neg_round_rsub_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_7.run(buf0, buf22, buf12, buf26, arg4_1, buf21, buf19, buf20, arg1_1, buf29, buf36, buf37, ps0, s4, s0, triton_red_fused__to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_clamp_div_exp2_floor_divide_full_like_ge_log_lt_masked_fill_mul_nan_to_num_ne_neg_round_rsub_scalar_tensor_slice_sum_unsqueeze_view_where_zeros_like_7_r0_numel, stream=raw_stream0)
            del buf20
            del buf22
            del buf26
            buf38 = buf19; del buf19  # reuse
            triton_per_fused__to_copy_abs_as_strided_bitwise_and_bitwise_not_bitwise_or_ceil_clamp_full_like_ge_lt_mul_ne_neg_scalar_tensor_sum_unsqueeze_view_where_zeros_like_8_xnumel = 50*s0
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_as_strided_bitwise_and_bitwise_not_bitwise_or_ceil_clamp_full_like_ge_lt_mul_ne_neg_scalar_tensor_sum_unsqueeze_view_where_zeros_like_8.run(buf12, buf34, arg1_1, arg4_1, buf36, buf37, buf38, triton_per_fused__to_copy_abs_as_strided_bitwise_and_bitwise_not_bitwise_or_ceil_clamp_full_like_ge_lt_mul_ne_neg_scalar_tensor_sum_unsqueeze_view_where_zeros_like_8_xnumel, 50, stream=raw_stream0)
            del buf34
            del buf36
            del buf37
            buf32 = buf29; del buf29  # reuse
            buf40 = buf17; del buf17  # reuse
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift___abs_add_amax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_isnan_lt_masked_fill_maximum_minimum_ne_neg_ones_like_scalar_tensor_sub_unsqueeze_view_where_zeros_like_9.run(buf32, buf40, buf38, buf12, buf16, arg1_1, arg4_1, s0, 50, stream=raw_stream0)
            del arg4_1
            del buf12
            del buf32
            del buf38
            assert_size_stride(arg7_1, (s0, ), (1, ), 'input')
            arg7_1 = copy_if_misaligned(arg7_1)
            buf41 = reinterpret_tensor(buf21, (s0, ), (1, ), 0); del buf21  # reuse
            raw_stream0 = get_raw_stream(0)
            triton_poi_fused___rshift___add_bitwise_and_bitwise_xor_mul_new_ones_select_unsqueeze_10.run(arg7_1, buf41, s0, stream=raw_stream0)
            del arg7_1
            buf43 = empty_strided_cuda((s0, (255 + s4) // 256), ((255 + s4) // 256, 1), torch.float32)
            buf46 = empty_strided_cuda((s0, (255 + s4) // 256), ((255 + s4) // 256, 1), torch.float32)
            triton_poi_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_exp2_ge_log_log1p_lt_mul_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_11_xnumel = s0*((255 + s4) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_poi_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_exp2_ge_log_log1p_lt_mul_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_11.run(buf41, buf0, buf16, arg1_1, buf40, buf45, buf43, buf46, ps0, triton_poi_fused___rshift____to_copy_add_arange_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_exp2_ge_log_log1p_lt_mul_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_11_xnumel, stream=raw_stream0)
            del buf45
            triton_per_fused__to_copy_arange_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_expand_gather_ge_index_index_put_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unfold_unsqueeze_where_zeros_like_12_xnumel = s0*min(50, (255 + s4) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_arange_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_expand_gather_ge_index_index_put_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unfold_unsqueeze_where_zeros_like_12.run(buf4, arg6_1, buf0, arg1_1, buf40, buf46, ps1, s4, ps0, triton_per_fused__to_copy_arange_bitwise_and_bitwise_not_bitwise_or_clamp_div_eq_exp2_expand_gather_ge_index_index_put_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unfold_unsqueeze_where_zeros_like_12_xnumel, 256, stream=raw_stream0)
            del buf4
            buf51 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            triton_red_fused_add_amax_argmax_bitwise_and_bitwise_or_clamp_ge_gt_log_lt_masked_fill_ne_scalar_tensor_sub_unsqueeze_where_zeros_like_13_r0_numel = (255 + s4) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused_add_amax_argmax_bitwise_and_bitwise_or_clamp_ge_gt_log_lt_masked_fill_ne_scalar_tensor_sub_unsqueeze_where_zeros_like_13.run(buf0, buf40, buf43, arg1_1, buf46, buf51, ps0, s0, triton_red_fused_add_amax_argmax_bitwise_and_bitwise_or_clamp_ge_gt_log_lt_masked_fill_ne_scalar_tensor_sub_unsqueeze_where_zeros_like_13_r0_numel, stream=raw_stream0)
            del buf43
            del buf46
            buf58 = reinterpret_tensor(buf51, (s0, 1), (1, 1), 0); del buf51  # reuse
            buf59 = empty_strided_cuda((s0, 1), (1, 1), torch.bool)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_14.run(buf58, buf41, arg6_1, buf0, arg1_1, buf40, buf16, buf59, s4, ps0, s0, 256, stream=raw_stream0)
            del arg1_1
            del arg6_1
            del buf0
            del buf16
            del buf40
            del buf41
        return (reinterpret_tensor(buf58, (s0, ), (1, ), 0), reinterpret_tensor(buf59, (s0, ), (1, ), 0), )

runner = Runner(partitions=[])
call = runner.call
recursively_apply_fns = runner.recursively_apply_fns
